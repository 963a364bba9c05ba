/** What a brush does. In `line` and `dry`, each M begins a new stroke. */
import { clamp, cloud, ease, noise, seeded } from "../paint/noise";
import { type Art, dot, fill, GOLD, INK, type Paint, place, type Shape, times } from "./art";
import { type Station, trace } from "./trace";

/** The share of its width that a stroke has, along its length. */
const PRESSURES = {
  /** Lands lightly, swells and lifts. */
  leaf: (t: number) => 0.06 + Math.abs(Math.sin(Math.PI * t ** 0.75)) ** 0.9 * 0.94,
  /** Lands hard and trails off. */
  nail: (t: number) => (0.55 + 0.45 * ease(0, 0.1, t)) * (1.04 - t ** 1.5),
  /** Pressed at both ends. */
  bone: (t: number) => (0.72 + 1.3 * (t - 0.5) ** 2) * (t === 0 || t === 1 ? 0.55 : 1),
  limb: (t: number) => 1 - 0.6 * t,
  sleeve: (t: number) => 0.4 + 0.6 * ease(0, 0.7, t),
  flat: (t: number) => 0.72 + 0.28 * ease(0, 0.05, t) - 0.12 * t,
};
type Pressure = keyof typeof PRESSURES;
type Offset = (station: Station) => number;

const SPACING = 2.5;

const tenth = (length: number) => Math.round(length * 10) / 10;

const beside = (stations: Station[], offset: Offset) =>
  stations.map((at) => `${tenth(at.x + at.nx * offset(at))} ${tenth(at.y + at.ny * offset(at))}`);

const band = (stations: Station[], left: Offset, right: Offset) =>
  `M${[...beside(stations, left), ...beside(stations, right).reverse()].join(" ")}Z`;

/** A wet stroke whose width follows the hand's pressure. */
export function line(
  d: string,
  width: number,
  colour: Paint = INK,
  pressure: Pressure = "leaf",
  alpha = 1,
): Shape {
  const half: Offset = ({ x, y, t }) =>
    (width / 2) * PRESSURES[pressure](t) * (0.88 + 0.24 * noise(x / 9, y / 9));
  const bands = trace(d, SPACING).map((stations) => band(stations, half, (at) => -half(at)));
  return fill(bands.join(""), colour, alpha);
}

/** 飞白: a stroke that is whole for the share `wet` of its length, and then runs out of ink. */
export function dry(
  d: string,
  width: number,
  colour: Paint = INK,
  pressure: Pressure = "leaf",
  wet = 0.35,
  alpha = 1,
): Shape {
  const bristles = Math.max(6, Math.min(48, Math.round(width * 0.8)));
  const bands = trace(d, SPACING * Math.max(1, width / 40)).flatMap((stations, stroke) =>
    times(bristles, (bristle) => {
      const seed = stroke * 7.3 + d.length + width;
      const side = (bristle + 0.5) / bristles - 0.5;
      const end = 1 - 0.3 * noise(bristle * 0.83, seed) ** 2 - Math.abs(side) * 0.2 * (1 - wet);
      const load = ({ t, run }: Station) => {
        const thirst = 0.2 + 0.52 * ease(wet - 0.25, 1, t) + Math.abs(side) * 0.2;
        return clamp(1 + (cloud(bristle * 0.77 + seed, run / 38, 3) - thirst) * 6) * ease(end, end - 0.12, t);
      };
      const edge = (way: number) => (at: Station) =>
        width *
        PRESSURES[pressure](at.t) *
        (side + (way * load(at) * 0.8) / bristles) *
        (0.94 + 0.12 * noise(at.run / 14, seed));
      return band(stations, edge(1), edge(-1));
    }),
  );
  return fill(bands.join(""), colour, alpha);
}

/** Pigment laid on wet, which creeps at its edge and dries unevenly. */
export function wash(d: string, colour: Paint, alpha = 1): Shape {
  const creep: Offset = ({ x, y }) => (cloud(x / 16, y / 16) - 0.5) * 4;
  const outlines = trace(d, SPACING).map((stations) => `M${beside(stations, creep).join(" ")}Z`);
  return { d: outlines.join(""), colour, alpha, wet: true };
}

/** Drops shaken over an oval. */
export function spatter(
  x: number,
  y: number,
  rx: number,
  ry: number,
  count: number,
  size: number,
  colour: Paint,
): Art {
  const random = seeded(count);
  return times(count, () => {
    const [angle, reach] = [random() * 7, Math.sqrt(random())];
    const radius = size * (0.2 + random() ** 4);
    return dot(
      x + Math.cos(angle) * reach * rx,
      y + Math.sin(angle) * reach * ry,
      radius,
      colour,
      0.45 + random() * 0.5,
    );
  });
}

/** 洒金: flakes of gold leaf, from the top left corner. */
export function flakes(width: number, height: number, count: number, size: number): Art {
  const random = seeded(count);
  return times(count, () => {
    const flake = fill("M-1-.6 .3-1 1.1.2 0 .9-.7.5Z", GOLD, 0.35 + random() * 0.6);
    return place(random() * width, random() * height, size * (0.25 + random() ** 3), flake, random() * 360);
  });
}
