import { useLayoutEffect, useRef } from "preact/hooks";
import { shape } from "../device/stage";
import { finish } from "./paint/finish";
import Painter from "./paint/painter?worker";

const CANVASES_KEPT = 3;

const gallery = new Map<string, Promise<HTMLCanvasElement>>();

function painted(subject: string, shape: number): Promise<HTMLCanvasElement> {
  const key = `${subject} ${shape}`;
  const canvas =
    gallery.get(key) ??
    new Promise<HTMLCanvasElement>((resolve) => {
      const painter = new Painter();
      painter.onmessage = ({ data }) => {
        painter.terminate();
        resolve(finish(data, sheet).canvas);
      };
      painter.postMessage({ subject, shape, screenPx: innerWidth * devicePixelRatio });
    });
  gallery.delete(key);
  gallery.set(key, canvas);
  for (const oldest of [...gallery.keys()].slice(0, -CANVASES_KEPT)) gallery.delete(oldest);
  return canvas;
}

function sheet(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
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
  return <div class="scenery" ref={wall} aria-hidden="true" />;
}
