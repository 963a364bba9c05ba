import { useLayoutEffect, useRef } from "preact/hooks";
import { shape } from "../device/stage";
import { drawMarks } from "./paint/brush";
import type { Painting } from "./paint/painter";
import Painter from "./paint/painter?worker";

const CANVASES_KEPT = 3;
const SHARPEST = 1.5;

const gallery = new Map<string, Promise<HTMLCanvasElement>>();

function painted(subject: string, shape: number): Promise<HTMLCanvasElement> {
  const key = `${subject} ${shape}`;
  const canvas =
    gallery.get(key) ??
    new Promise<HTMLCanvasElement>((resolve) => {
      const painter = new Painter();
      painter.onmessage = ({ data }) => {
        painter.terminate();
        resolve(mount(data));
      };
      painter.postMessage({ subject, shape });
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

/** The wash may be scaled up, being soft. The strokes are drawn at the screen's own size. */
function mount({ width, height, pixels, marks }: Painting): HTMLCanvasElement {
  const wash = sheet(width, height);
  wash.putImageData(new ImageData(pixels, width, height), 0, 0);
  const scale = Math.min(SHARPEST, Math.max(1, (innerWidth * devicePixelRatio) / width));
  const context = sheet(width * scale, height * scale);
  context.scale(scale, scale);
  context.drawImage(wash.canvas, 0, 0);
  drawMarks(context, marks);
  return context.canvas;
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
