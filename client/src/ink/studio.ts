/** The page's side of the painter. One worker paints one order at a time, so the scenery never starves the page. */
import type { Pen } from "./art/draw";
import type { Delivery, Order } from "./paint/painter";
import Painter from "./paint/painter?worker";

interface Job {
  order: Order;
  deliver(delivery: Delivery): void;
}

const waiting: Job[] = [];
let painter: Worker | undefined;
let current: Job | undefined;

export const blank = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width, height });

function takeNext(): void {
  if (current) return;
  current = waiting.shift();
  if (!current) return;
  painter ??= new Painter();
  painter.onmessage = ({ data }: MessageEvent<Delivery>) => {
    current?.deliver(data);
    current = undefined;
    takeNext();
  };
  painter.postMessage(current.order);
}

/** What a browser's worker cannot draw is finished here, and comes as a canvas. */
export async function commission(order: Order): Promise<ImageBitmap | Blob | HTMLCanvasElement> {
  const delivery = await new Promise<Delivery>((deliver) => {
    // A picture takes a hundredth of the time that scenery does, and so goes before it.
    const scenery = Array.isArray(order) ? waiting.findIndex((job) => !Array.isArray(job.order)) : -1;
    waiting.splice(scenery < 0 ? waiting.length : scenery, 0, { order, deliver });
    void Promise.resolve().then(takeNext);
  });
  if (!("art" in delivery)) return delivery;
  const { finish } = await import("./paint/finish");
  return finish(delivery, (width, height) => blank(width, height).getContext("2d") as Pen).canvas;
}
