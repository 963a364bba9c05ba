import { useLayoutEffect, useRef } from "preact/hooks";
import { shape } from "../browser/stage";
import { Mist } from "./mist";
import { finish } from "./paint/finish";
import Painter from "./paint/painter?worker";
import type { Painting } from "./paint/painting";

const CANVASES_KEPT = 3;

const gallery = new Map<string, Promise<HTMLCanvasElement>>();

function painted(subject: string, shape: number): Promise<HTMLCanvasElement> {
  const key = `${subject} ${shape}`;
  const canvas =
    gallery.get(key) ?? new Promise<HTMLCanvasElement>((resolve) => commission(subject, shape, resolve));
  gallery.delete(key);
  gallery.set(key, canvas);
  for (const oldest of [...gallery.keys()].slice(0, -CANVASES_KEPT)) gallery.delete(oldest);
  return canvas;
}

function commission(subject: string, shape: number, deliver: (canvas: HTMLCanvasElement) => void): void {
  const painter = new Painter();
  painter.onmessage = ({ data }: MessageEvent<Painting | ImageBitmap>) => {
    painter.terminate();
    deliver("pixels" in data ? finish(data, sheet).canvas : mounted(data));
  };
  painter.postMessage({ subject, shape, screenPx: innerWidth * devicePixelRatio });
}

const blank = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height });

const sheet = (width: number, height: number) =>
  blank(width, height).getContext("2d") as CanvasRenderingContext2D;

/** Not on a 2D canvas, which without a GPU is copied again in every frame. */
function mounted(bitmap: ImageBitmap): HTMLCanvasElement {
  const canvas = blank(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return canvas;
}

/** The landscape behind a screen. Bare paper shows until the worker has painted it. */
export function Scenery({ subject }: { subject: string }) {
  const wall = useRef<HTMLDivElement>(null);
  const proportions = shape.value;
  useLayoutEffect(() => {
    let wanted = true;
    void painted(subject, proportions).then((canvas) => {
      if (!wanted || !wall.current) return;
      wall.current.textContent = "";
      wall.current.appendChild(canvas);
    });
    return () => {
      wanted = false;
    };
  }, [subject, proportions]);
  return (
    <div class="scenery" aria-hidden="true">
      <div ref={wall} />
      <Mist />
    </div>
  );
}
