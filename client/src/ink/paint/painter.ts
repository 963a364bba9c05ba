/** The worker. It needs no canvas: it sends back pixels, and path data for the page to draw over them. */
import type { Mark } from "./brush";
import { paintLand } from "./landscape";
import { type Commission, compose } from "./scenes";

export interface Painting extends Commission {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  marks: Mark[];
}

self.onmessage = ({ data: commission }: MessageEvent<Commission>) => {
  const scene = compose(commission);
  const { width, height, marks } = scene;
  const painting: Painting = { ...commission, width, height, marks, pixels: paintLand(scene) };
  (self as unknown as Worker).postMessage(painting, [painting.pixels.buffer]);
};
