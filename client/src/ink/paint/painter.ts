/** The worker. It sends back a bitmap or, if it has no canvas, pixels and path data for the page to draw over them. */

import { finish } from "./finish";
import { paintLand } from "./landscape";
import type { Order, Painting } from "./painting";
import { compose } from "./scenes";

const offscreen = (width: number, height: number) =>
  new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as unknown as CanvasRenderingContext2D;

/** Drawing the strokes would stall a slow phone's page for a tenth of a second. */
function finishedIfAble(painting: Painting): Painting | ImageBitmap {
  try {
    return (finish(painting, offscreen).canvas as unknown as OffscreenCanvas).transferToImageBitmap();
  } catch {
    return painting;
  }
}

self.onmessage = ({ data: commission }: MessageEvent<Order>) => {
  const scene = compose(commission);
  const { width, height, marks } = scene;
  const painting = finishedIfAble({ ...commission, width, height, marks, pixels: paintLand(scene) });
  (self as unknown as Worker).postMessage(painting, [
    "pixels" in painting ? painting.pixels.buffer : painting,
  ]);
};
