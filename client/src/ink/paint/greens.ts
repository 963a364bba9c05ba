/** 青绿山水 on gold silk. A peak is a huddle of rocks, each outlined, wrinkled, tinted and lost in mist. */
import { clamp, cloud, ease, mix, noise, seeded } from "./noise";
import type { Pixels } from "./painting";
import { blend, type Colour, ramp, rgb } from "./ramp";

/** One with a `ledge` is cut level at that height. */
export type Crag = readonly [x: number, height: number, width: number, ledge?: number];

export interface GreenRange {
  base: number;
  peaks: Crag[];
  /** From the summit down. */
  colours: readonly string[];
  strength?: number;
  /** A far range has few rocks, and little ink. */
  far?: boolean;
  outline?: string;
}

export interface Greens {
  width: number;
  height: number;
  /** Colours at shares of the height, from 0 to 1. */
  sky: [share: number, colour: string][];
  sun?: { x: number; y: number; radius: number; colours: readonly string[] };
  /** From far to near. */
  ranges: GreenRange[];
}

interface Silk {
  width: number;
  height: number;
  pixels: Pixels;
  /** The bare sky, which mist lets through. */
  air: Pixels;
}

export function paintGreens(greens: Greens): Pixels {
  const air = paintSky(greens);
  const silk = { width: greens.width, height: greens.height, pixels: air.slice(), air };
  if (greens.sun) paintSun(silk, greens.sun);
  for (const range of greens.ranges) {
    const random = seeded(range.base);
    const lesser = range.far ? 2 : 5;
    const rocks = range.peaks.flatMap((peak): Crag[] => {
      const [x, height, width, ledge = height] = peak;
      const huddle = Array.from({ length: lesser }, (_, rock): Crag => {
        const out = (rock + 1) / lesser;
        const aside = (rock % 2 ? 1 : -1) * width * (0.3 + out * (0.3 + random() * 0.9));
        return [x + aside, ledge * (0.92 - out * 0.5 - random() * 0.1), width * (0.42 + random() * 0.3)];
      });
      return [peak, ...huddle];
    });
    for (const rock of rocks.sort((a, b) => b[1] - a[1])) paintRock(silk, range, rock, random() * 200);
  }
  return silk.pixels;
}

function lay(pixels: Pixels, at: number, colour: Colour, strength: number): void {
  for (let k = 0; k < 3; k++) pixels[at + k] = mix(pixels[at + k] as number, colour[k] as number, strength);
}

function paintSky({ width, height, sky }: Greens): Pixels {
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    const next = sky.findIndex(([share]) => share > y / height);
    const [[top, upper], [foot, lower]] = sky.slice(next - 1) as [[number, string], [number, string]];
    const tint = blend(rgb(upper), rgb(lower), (y / height - top) / (foot - top));
    for (let x = 0; x < width; x++) {
      const stain = 1 + (cloud(x / 190, y / 46, 3) - 0.5) * 0.12;
      for (let k = 0; k < 3; k++) pixels[(y * width + x) * 4 + k] = (tint[k] as number) * stain;
    }
  }
  return pixels;
}

function paintSun({ width, height, pixels }: Silk, sun: NonNullable<Greens["sun"]>): void {
  const hueAt = ramp(sun.colours);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const beyond = Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2) - sun.radius;
      if (beyond > 14) continue;
      const hue = hueAt(0.42 + ((y - sun.y) / sun.radius) * 0.42 + (cloud(x / 60, y / 16) - 0.5) * 0.6);
      const edge = beyond + (cloud(x / 7, y / 7) - 0.5) * 3;
      // The pigment bleeds into the silk beyond its edge.
      const bleed = 0.3 * ease(12 * cloud(x / 20, y / 20, 2), 0, edge);
      lay(pixels, (y * width + x) * 4, hue, Math.max(ease(0.8, -0.8, edge), bleed));
    }
  }
}

function paintRock(
  { width, height, pixels, air }: Silk,
  range: GreenRange,
  [middle, full, girth, tall = full]: Crag,
  seed: number,
): void {
  const { base, strength = 1, far } = range;
  const [hueAt, ink] = [ramp(range.colours), rgb(range.outline ?? "#101820")];
  const [top, grain] = [base - tall, Math.max(5, girth * 0.3)];
  const crestAt = (x: number) => {
    const body = Math.exp(
      -(Math.abs((x - middle) / girth + (cloud((x / girth) * 2.2, seed, 3) - 0.5) * 0.7) ** 2.1),
    );
    const y = base - full * body - (cloud((x / grain) * 1.6, seed + 9) - 0.5) * tall * 0.13 * body;
    return tall < full ? Math.max(y, top - 2 + noise(x / 18, seed) * 5) : y;
  };
  for (let x = Math.max(0, Math.floor(middle - girth * 2)); x < Math.min(width, middle + girth * 2); x++) {
    const crest = crestAt(x);
    const steepness = Math.hypot(1, (crestAt(x + 1.5) - crestAt(x - 1.5)) / 3);
    const nib = 0.3 + 1.8 * noise(x / 9, seed) ** 2;
    for (let y = Math.max(0, Math.floor(crest - steepness)); y < Math.min(height, base); y++) {
      const [inward, fall] = [(y - crest) / steepness, (y - top) / tall];
      const clear =
        ease(0.98, 0.3, fall + (cloud(x / 110, y / 26, 2) - 0.5) * 0.7 * clamp(fall * 2)) *
        ease(1, 0.85, fall);
      if (clear <= 0) continue;
      const fanned = (x - middle) / (0.45 + Math.max(0, fall) * 1.2);
      const fold = cloud(fanned / grain + seed + noise(x / 14, y / 14) * 0.45, y / grain / 3.4, 3);
      const tooth = noise(x * 0.9, y * 0.6);
      const wrinkle = ease(0.03, 0, Math.abs(fold - 0.5)) * ease(0.3, 0.7, noise(x / 11 + seed, y / 24));
      const rim = 0.75 * Math.exp(-Math.abs(inward) / nib) + 0.24 * Math.exp(-inward / 9);
      const shade = ease(0.5, 0.53, fold) * ease(0.72, 0.5, fold) * 0.24 + ((x - middle) / girth) * 0.1;
      const inked = clamp(rim + wrinkle * 0.5 * (0.4 + tooth) + shade) * (far ? 0.35 : 1);
      const hue = hueAt(fall * 1.05 + (inward / tall) * 0.5 + (fold - 0.5) * 0.7 + (tooth - 0.5) * 0.06);
      const [at, cover] = [(y * width + x) * 4, clamp(inward + 0.5) * Math.min(1, clear * 1.5)];
      for (let k = 0; k < 3; k++) {
        const rock = mix(
          air[at + k] as number,
          mix(hue[k] as number, ink[k] as number, inked),
          strength * clear,
        );
        pixels[at + k] = mix(pixels[at + k] as number, rock, cover);
      }
    }
  }
}
