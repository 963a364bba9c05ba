/** Each game's country. All are pale, because names and figures are read against them. */
import { ink, type Mark, type Point, spell } from "./brush";
import { crestAt, type Peak, type Range } from "./landscape";
import type { Random } from "./noise";
import type { Colour } from "./ramp";

export interface Sheet {
  width: number;
  height: number;
  tint: Colour;
  random: Random;
}

export interface Terrain {
  ranges: Range[];
  marks: Mark[];
  /** Where the arena's landmark stands. */
  site: Point;
}

/** A range whose peaks are given in shares of the sheet's width and height. */
function range({ width, height, tint, random }: Sheet, base: number, load: number, peaks: Peak[]): Range {
  const tall = Math.min(height, 800);
  const wide = Math.max(width, 900);
  return {
    base: height * base,
    depth: Math.max(...peaks.map(([, rise]) => rise)) * tall * 0.8,
    ink: load,
    tint,
    seed: Math.floor(random() * 50),
    peaks: peaks.map(([x, rise, span]) => [
      (x + (random() - 0.5) * 0.06) * width,
      rise * tall * (0.85 + random() * 0.3),
      span * wide,
    ]),
  };
}

const summit = (hill: Range): Point => {
  const x = hill.peaks[0]?.[0] ?? 0;
  return [x, crestAt(hill, x) + 9];
};

/** Stone pillars above the clouds. */
export function peaks(sheet: Sheet): Terrain {
  const far = range(sheet, 0.5, 0.22, [
    [0.08, 0.36, 0.06],
    [0.2, 0.28, 0.06],
    [0.34, 0.18, 0.06],
    [0.63, 0.19, 0.055],
    [0.77, 0.3, 0.06],
    [0.92, 0.38, 0.065],
  ]);
  const near = range(sheet, 0.86, 0.4, [
    [0.13, 0.25, 0.11],
    [0.0, 0.32, 0.06],
    [0.86, 0.2, 0.08],
    [1.0, 0.34, 0.07],
  ]);
  return { ranges: [far, near], marks: [], site: summit(near) };
}

/** Open water under a low shore, with reeds. */
export function river(sheet: Sheet): Terrain {
  const { width, height, random } = sheet;
  const shore = range(sheet, 0.36, 0.34, [
    [0.1, 0.2, 0.13],
    [0.38, 0.11, 0.1],
    [0.85, 0.15, 0.16],
  ]);
  const ripples = Array.from({ length: 90 }, () => {
    const near = random();
    const half = Math.round(10 + near * 34 * random());
    const at = spell([random() * width, height * (0.37 + near * 0.62)]);
    return `M${at}q${half / 2} -4 ${half} 0t${half} 0`;
  });
  const reeds = Array.from({ length: 34 }, () => {
    const [lean, rise] = [Math.round(random() * 60 - 10), Math.round(90 + random() * 130)];
    return `M${spell([random() * 120, height])}q0 ${-rise * 0.7} ${lean} ${-rise}l14 5`;
  });
  return {
    ranges: [shore],
    marks: [
      { d: ripples.join(""), colour: `rgba(${sheet.tint},0.3)`, line: 1.6 },
      { d: reeds.join(""), colour: ink(0.2), line: 1.5 },
    ],
    site: [Math.max(130, width * 0.13), height * 0.6],
  };
}

/** The dunes of the frontier, with the Wall along them. */
export function frontier(sheet: Sheet): Terrain {
  const far = range(sheet, 0.42, 0.24, [
    [0.3, 0.2, 0.26],
    [0.95, 0.14, 0.18],
  ]);
  const middle = range(sheet, 0.72, 0.3, [[0.9, 0.22, 0.34]]);
  const near = range(sheet, 1, 0.36, [[0.13, 0.26, 0.3]]);
  let wall = "";
  for (let x = 0; x < sheet.width * 0.55; x += 16) {
    const y = crestAt(far, x) + 2;
    wall += `M${spell([x, y - 12])}h8v5h8L${spell([x + 16, crestAt(far, x + 16) + 4])}L${spell([x, y + 2])}`;
  }
  return { ranges: [far, middle, near], marks: [{ d: wall, colour: ink(0.16) }], site: summit(near) };
}
