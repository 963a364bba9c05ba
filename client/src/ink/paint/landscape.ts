/** Paper, sun and mountains, pixel by pixel. This is the slow part, so only the worker runs it. */
import { cloud, ease, mix, noise } from "./noise";
import type { Colour } from "./ramp";

export type Peak = readonly [x: number, height: number, width: number];

export interface Range {
  /** Where its foot is lost in mist, and how far up the mist reaches. */
  base: number;
  depth: number;
  ink: number;
  tint: Colour;
  peaks: Peak[];
  seed: number;
}

export interface Land {
  width: number;
  height: number;
  /** From far to near. */
  ranges: Range[];
  sun?: { x: number; y: number; radius: number; colour?: Colour };
}

const PAPER: Colour = [240, 232, 214];
const SUN: Colour = [190, 56, 40];
const SLOPE_SPAN = 28;

export function crestAt({ base, peaks, seed }: Range, x: number): number {
  const warped = x + (cloud(x / 45, seed * 9) - 0.5) * 46;
  const rises = peaks.map(
    ([at, height, width]) => height * Math.exp(-(Math.abs((warped - at) / width) ** 2.1)),
  );
  const rise = Math.max(0, ...rises);
  return base - rise - (cloud(x / 22, seed * 5 + 3, 5) - 0.5) * (6 + rise * 0.13);
}

export function paintLand(land: Land): Uint8ClampedArray<ArrayBuffer> {
  const sheet = new Sheet(land.width, land.height);
  if (land.sun) paintSun(sheet, land.sun);
  for (const range of land.ranges) paintRange(sheet, range);
  return sheet.withGrain();
}

class Sheet {
  private readonly pixels: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let at = 0; at < this.pixels.length; at += 4) this.pixels.set(PAPER, at);
  }

  wash(x: number, y: number, colour: Colour, strength: number): void {
    const at = (y * this.width + x) * 4;
    for (let k = 0; k < 3; k++) {
      this.pixels[at + k] = mix(this.pixels[at + k] as number, colour[k] as number, strength);
    }
  }

  withGrain(): Uint8ClampedArray<ArrayBuffer> {
    for (let y = 0, at = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, at += 4) {
        const grain = (cloud(x / 160, y / 160, 2) - 0.5) * 11 + (noise(x * 0.9, y * 0.35) - 0.5) * 5;
        for (let k = 0; k < 3; k++) this.pixels[at + k] = (this.pixels[at + k] as number) + grain;
      }
    }
    return this.pixels;
  }
}

function paintSun(sheet: Sheet, sun: NonNullable<Land["sun"]>): void {
  for (let y = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) {
      const beyond = Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2) - sun.radius;
      if (beyond > 5) continue;
      const inside = ease(1.5, -1.5, beyond + (cloud(x / 9, y / 9) - 0.5) * 5);
      sheet.wash(x, y, sun.colour ?? SUN, inside * (0.45 + 0.5 * cloud(x / 70, y / 14)));
    }
  }
}

function paintRange(sheet: Sheet, range: Range): void {
  const { base, depth, seed } = range;
  const foot = Math.min(sheet.height, base + 52);
  for (let x = 0; x < sheet.width; x++) {
    const crest = crestAt(range, x);
    const lean = Math.tanh(
      (crestAt(range, x + SLOPE_SPAN) - crestAt(range, x - SLOPE_SPAN)) / (2 * SLOPE_SPAN),
    );
    // Level ground between the peaks stays under mist, or it would draw a line across the page.
    const standing = ease(4, 40, base - crest);
    for (let y = Math.max(0, Math.floor(crest - 2)); y < foot && standing > 0; y++) {
      const below = y - crest;
      const clear =
        standing * ease(base + 6, base - depth * 0.75, y + (cloud(x / 150 + seed, y / 38, 3) - 0.5) * 90);
      if (clear === 0) continue;
      const fold = cloud((x - lean * below * 0.22) / 20 + seed * 7, y / 75) - 0.5;
      const crease = ease(0.045, 0, Math.abs(fold)) * ease(0.35, 0.7, noise(x / 13, y / 30));
      const rim = 0.55 * Math.exp(-below / 34) + 0.3 * Math.exp(-below / 3);
      const load =
        (0.3 + rim + fold * 0.9 + crease * 0.35 * range.ink) * (0.88 + 0.24 * noise(x * 0.7, y * 0.7));
      const inside = ease(-1.5, 1.5, below);
      sheet.wash(x, y, PAPER, inside * clear * 0.92);
      sheet.wash(x, y, range.tint, inside * Math.min(1, Math.max(0, load * range.ink * clear)));
    }
  }
}
