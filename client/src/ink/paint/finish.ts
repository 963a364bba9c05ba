import { drawMarks } from "./brush";
import type { Painting } from "./painting";

const SHARPEST = 1.5;

/** Makes a blank canvas, in the worker or on the page. */
export type Sheet = (width: number, height: number) => CanvasRenderingContext2D;

/** The wash may be scaled up, being soft. The strokes are drawn at the screen's own size. */
export function finish({ width, height, pixels, marks, screenPx }: Painting, sheet: Sheet) {
  const wash = sheet(width, height);
  wash.putImageData(new ImageData(pixels, width, height), 0, 0);
  if (marks.length === 0) return wash;
  const scale = Math.min(SHARPEST, Math.max(1, screenPx / width));
  const context = sheet(Math.floor(width * scale), Math.floor(height * scale));
  context.scale(scale, scale);
  context.drawImage(wash.canvas, 0, 0);
  drawMarks(context, marks);
  return context;
}
