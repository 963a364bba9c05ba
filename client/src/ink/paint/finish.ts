import { draw, type Pen, type Sheet } from "../art/draw";
import type { Scene } from "./painting";

export function finish({ width, height, pixels, art, scale = 1 }: Scene, sheet: Sheet): Pen {
  const pen = sheet(Math.floor(width * scale), Math.floor(height * scale));
  pen.scale(scale, scale);
  if (pixels) {
    const wash = sheet(width, height);
    wash.putImageData(new ImageData(pixels, width, height), 0, 0);
    pen.drawImage(wash.canvas, 0, 0);
  }
  draw(pen, art, sheet);
  return pen;
}
