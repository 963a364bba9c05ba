/** A drawing as plain data, so that the worker can hand it to a page whose workers have no canvas. */

export interface Gradient {
  run: "down" | "across" | "glow";
  colours: string[];
}

export type Paint = string | Gradient;

/** SVG path data without arcs: a line of a given width, or else filled. */
export interface Shape {
  d: string;
  colour: Paint;
  line?: number;
  alpha?: number;
  /** The pigment lies unevenly, as a wash does. */
  wet?: boolean;
}

export interface Group {
  art: Art;
  matrix?: readonly [number, number, number, number, number, number];
  clip?: string;
  alpha?: number;
}

/** A list is painted from back to front. */
export type Art = Shape | Group | readonly Art[];

export const INK = "#14171c";
export const PAPER = "#f4ead3";
export const SHELL = "#fffbf0";
export const CINNABAR = "#b92f22";
export const FLAME = "#e0482c";
export const GOLD = "#ecc877";
export const BRONZE = "#b4833a";
export const AZURITE = "#1f5c8b";
export const MALACHITE = "#2f8572";

export const down = (...colours: string[]): Gradient => ({ run: "down", colours });
export const across = (...colours: string[]): Gradient => ({ run: "across", colours });
export const glow = (...colours: string[]): Gradient => ({ run: "glow", colours });
export const GILT = down("#fff6cf", "#f4cf72", "#d99a34");

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** How far along a tangent a cubic's handle lies, to make a quarter circle. */
const ROUND = 0.5523;

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const [u, v] = [rx * ROUND, ry * ROUND];
  return (
    `M${x - rx} ${y}c0 ${-v} ${rx - u} ${-ry} ${rx} ${-ry}s${rx} ${ry - v} ${rx} ${ry}` +
    `s${u - rx} ${ry} ${-rx} ${ry}s${-rx} ${v - ry} ${-rx} ${-ry}Z`
  );
}

export const box = (x: number, y: number, w: number, h: number, r = 0): string =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

export const fill = (d: string, colour: Paint = INK, alpha = 1): Shape => ({ d, colour, alpha });

export const dot = (x: number, y: number, radius: number, colour: Paint = INK, alpha = 1): Shape =>
  fill(oval(x, y, radius), colour, alpha);

/** A line of even width, as a pen draws it. */
export const wire = (d: string, line: number, colour: Paint = INK, alpha = 1): Shape => ({
  d,
  colour,
  line,
  alpha,
});

export function place(x: number, y: number, scale: number, art: Art, degrees = 0): Group {
  const turn = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
  return { art, matrix: [cos, sin, -sin, cos, x, y] };
}

/** Turned left for right about the upright at `x`. */
export const mirror = (x: number, art: Art): Group => ({ art, matrix: [-1, 0, 0, 1, 2 * x, 0] });
export const within = (clip: string, art: Art): Group => ({ art, clip });
export const faded = (alpha: number, art: Art): Group => ({ art, alpha });
