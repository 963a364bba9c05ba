import { useLayoutEffect, useRef } from "preact/hooks";
import { shape } from "../browser/stage";
import { Mist } from "./mist";
import { blank, commission } from "./studio";

const CANVASES_KEPT = 4;

const gallery = new Map<string, Promise<HTMLCanvasElement>>();

function painted(subject: string, shape: number): Promise<HTMLCanvasElement> {
  const key = `${subject} ${shape}`;
  const screenPx = innerWidth * devicePixelRatio;
  const canvas = gallery.get(key) ?? commission({ subject, shape, screenPx }).then(mounted);
  gallery.delete(key);
  gallery.set(key, canvas);
  for (const oldest of [...gallery.keys()].slice(0, -CANVASES_KEPT)) gallery.delete(oldest);
  return canvas;
}

/** Not on a 2D canvas, which without a GPU is copied again in every frame. */
function mounted(painted: unknown): HTMLCanvasElement {
  if (painted instanceof HTMLCanvasElement) return painted;
  const bitmap = painted as ImageBitmap;
  const canvas = blank(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return canvas;
}

/** The landscape behind a screen. A plain ground shows until the worker has painted it. */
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
    <div class={subject === "night" ? "scenery by-night" : "scenery"} aria-hidden="true">
      <div ref={wall} />
      <Mist />
    </div>
  );
}
