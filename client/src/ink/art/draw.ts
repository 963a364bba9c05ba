/** Puts art on a canvas, in the worker or on the page. */
import { cloud } from "../paint/noise";
import type { Art, Group, Paint, Shape } from "./art";
import { bounds } from "./trace";

export type Pen = CanvasRenderingContext2D;
/** Makes a blank canvas. */
export type Sheet = (width: number, height: number) => Pen;

const MOTTLE_PX = 160;
/** How much of a drawing the mottle covers, unless a wash is larger. */
const MOTTLE_SPAN = 320;

let mottle: Pen | undefined;

function mottled(sheet: Sheet): Pen {
  const pen = sheet(MOTTLE_PX, MOTTLE_PX);
  const image = pen.createImageData(MOTTLE_PX, MOTTLE_PX);
  for (let at = 0; at < MOTTLE_PX ** 2; at++) {
    const grey = 128 + (cloud((at % MOTTLE_PX) / 15, at / MOTTLE_PX / 26, 4) - 0.5) * 130;
    image.data.set([grey, grey, grey, 255], at * 4);
  }
  pen.putImageData(image, 0, 0);
  return pen;
}

function pigment(pen: Pen, paint: Paint, d: string): string | CanvasGradient {
  if (typeof paint === "string") return paint;
  const [left, top, right, bottom] = bounds(d);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const gradient =
    paint.run === "glow"
      ? pen.createRadialGradient(x, y, 0, x, y, right - x)
      : pen.createLinearGradient(
          left,
          top,
          paint.run === "down" ? left : right,
          paint.run === "down" ? bottom : top,
        );
  paint.colours.forEach((colour, index) => {
    gradient.addColorStop(index / (paint.colours.length - 1), colour);
  });
  return gradient;
}

function drawShape(pen: Pen, { d, colour, line, wet }: Shape, sheet: Sheet): void {
  const path = new Path2D(d);
  pen.fillStyle = pen.strokeStyle = pigment(pen, colour, d);
  pen.lineWidth = line ?? 1;
  if (line) pen.stroke(path);
  else pen.fill(path);
  if (!wet) return;
  mottle ??= mottled(sheet);
  const [left, top, right, bottom] = bounds(d);
  const span = Math.max(MOTTLE_SPAN, right - left, bottom - top);
  pen.clip(path);
  pen.globalCompositeOperation = "overlay";
  pen.drawImage(mottle.canvas, left, top, span, span);
}

function drawGroup(pen: Pen, { art, matrix, clip }: Group, sheet: Sheet): void {
  if (matrix) pen.transform(...matrix);
  if (clip) pen.clip(new Path2D(clip));
  draw(pen, art, sheet);
}

export function draw(pen: Pen, art: Art, sheet: Sheet): void {
  if ("length" in art) {
    for (const part of art) draw(pen, part, sheet);
    return;
  }
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  pen.globalAlpha *= art.alpha ?? 1;
  if ("d" in art) drawShape(pen, art, sheet);
  else drawGroup(pen, art, sheet);
  pen.restore();
}
