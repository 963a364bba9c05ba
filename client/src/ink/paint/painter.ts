/** The worker. It sends back a finished picture or, if it has no canvas, the scene for the page to finish. */
import type { Pen } from "../art/draw";
import { type PictureName, picture } from "../art/pictures";
import { finish } from "./finish";
import type { Scene } from "./painting";
import { type Commission, compose } from "./scenes";

/** Scenery comes back as a bitmap for a canvas, and a picture as a file for style sheets and images. */
export type Order = Commission | PictureName;
export type Delivery = ImageBitmap | Blob | Scene;

const offscreen = (width: number, height: number) =>
  new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }) as unknown as Pen;

/** Drawing the strokes would stall a slow phone's page for a tenth of a second. */
async function finishedIfAble(order: Order): Promise<Delivery> {
  const scene = Array.isArray(order) ? picture(order) : compose(order);
  try {
    const canvas = finish(scene, offscreen).canvas as unknown as OffscreenCanvas;
    return Array.isArray(order) ? await canvas.convertToBlob() : canvas.transferToImageBitmap();
  } catch {
    return scene;
  }
}

self.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  const delivery = await finishedIfAble(order);
  (self as unknown as Worker).postMessage(delivery, "close" in delivery ? [delivery] : []);
};
