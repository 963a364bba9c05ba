import { cloud, ease, mix, noise } from "./noise";

export type Point = readonly [x: number, y: number];
export type Path = (t: number) => Point;

/** SVG path data in one colour: lines of a given width, or else filled. */
export interface Mark {
  d: string;
  colour: string;
  line?: number;
}

export interface Touch {
  /** How much paper shows through toward the tail. */
  dry: number;
  seed: number;
  steps: number;
}

export const BRISTLE = 1.4;
export const ink = (alpha: number): string => `rgba(26,24,22,${alpha.toFixed(2)})`;
export const spell = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const curve =
  (from: Point, bend: Point, to: Point): Path =>
  (t) => [
    mix(mix(from[0], bend[0], t), mix(bend[0], to[0], t), t),
    mix(mix(from[1], bend[1], t), mix(bend[1], to[1], t), t),
  ];

export const tapering = (width: number) => (t: number) => width * ease(-0.02, 0.03, t) * (1 - 0.7 * t);

/** One stroke, as the path data of each of its bristles. */
export function bristles(path: Path, width: (t: number) => number, { dry, seed, steps }: Touch): string[] {
  const count = Math.max(3, Math.round(Math.max(width(0.1), width(0.5)) * 1.2));
  return Array.from({ length: count }, (_, bristle) => {
    const across = bristle / (count - 1) - 0.5;
    let d = "";
    let wasWet = false;
    for (let step = 0; step <= steps; step++) {
      const t = step / steps;
      const thirst = dry * (0.25 + t * 0.75) + Math.abs(across) * 0.28;
      const wet = cloud(bristle * 0.5 + seed * 11, t * 7, 3) > thirst;
      const offset = across * width(t) * (0.9 + 0.2 * noise(t * 22, seed + Math.sign(across) * 3));
      if (wet) d += (wasWet ? "L" : "M") + spell(beside(path, t, offset));
      wasWet = wet;
    }
    return d;
  });
}

function beside(path: Path, t: number, offset: number): Point {
  const [x, y] = path(t);
  const [aheadX, aheadY] = path(t + 0.002);
  const scale = offset / (Math.hypot(aheadX - x, aheadY - y) || 1);
  return [x - (aheadY - y) * scale, y + (aheadX - x) * scale];
}

/** A stroke whose bristles each carry a different load of ink. */
export function stroke(path: Path, width: (t: number) => number, alpha: number, touch: Touch): Mark[] {
  return bristles(path, width, touch).map((d, bristle) => ({
    d,
    colour: ink(alpha * (0.6 + 0.4 * noise(bristle * 0.6, touch.seed))),
    line: BRISTLE,
  }));
}
