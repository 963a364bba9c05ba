/** Where things stand in each picture. */

import { crestAt, type Peak, type Range } from "./landscape";
import { birds, swordsman } from "./motifs";
import { type Random, seeded } from "./noise";
import type { Commission, Scene } from "./painting";
import { tableScene } from "./tables";

const INK = [24, 26, 26] as const;
const INDIGO = [58, 80, 92] as const;

export function compose({ subject, shape }: Commission): Scene {
  const height = Math.round(shape < 1 ? Math.max(1000, 560 / shape) : Math.max(720, 1280 / shape));
  const width = Math.round(height * shape);
  if (subject === "lobby") return shape < 1 ? uprightLobby(width, height) : wideLobby(width, height);
  return tableScene(subject, width, height);
}

/** Peaks strung across the whole width. */
function skyline(width: number, tallest: number, random: Random): Peak[] {
  const peaks: Peak[] = [];
  for (let x = random() * 90; x < width + 80; x += 150 + random() * 90) {
    peaks.push([x, tallest * (0.6 + random() * 0.4), 68 + random() * 26]);
  }
  return peaks;
}

function wideLobby(width: number, height: number): Scene {
  const random = seeded(12);
  const middle = height - 360; // a taller screen has more sky
  const stand = 225;
  const root = width - 128; // the lobby stands the player's tree here
  const crags: Peak[] = [
    [stand, 225, 115],
    [stand - 195, 150, 90],
    [stand + 170, 100, 70],
    [root, 205, 150],
  ];
  const near: Range = { base: height + 40, depth: 150, ink: 1.05, tint: INK, peaks: crags, seed: 2 };
  const feet = crestAt(near, stand) + 7;
  const hills: Peak[] = [
    [stand - 245, 240, 70],
    [stand + 150, 230, 80],
    [width / 2, 170, 100],
    [root - 150, 200, 70],
    [width - 20, 310, 80],
  ];
  const far = skyline(width, 250, random).filter(([x]) => Math.abs(x - stand + 30) > 110);
  return {
    width,
    height,
    sun: { x: stand + 12, y: feet - 265, radius: 92 },
    ranges: [
      { base: middle + 50, depth: 220, ink: 0.3, tint: INDIGO, peaks: far, seed: 0 },
      { base: middle + 220, depth: 230, ink: 0.52, tint: INDIGO, peaks: hills, seed: 1 },
      near,
    ],
    marks: [...swordsman([stand, feet], 2.05), ...birds([stand + 60, feet - 410], random)],
  };
}

function uprightLobby(width: number, height: number): Scene {
  const random = seeded(5);
  const stand = width / 2 - 112;
  const ledge = height * 0.42;
  const crag: Range = {
    base: ledge + 230,
    depth: 210,
    ink: 1,
    tint: INK,
    peaks: [
      [stand, 230, 105],
      [stand - 170, 150, 80],
    ],
    seed: 2,
  };
  const feet = crestAt(crag, stand) + 6;
  return {
    width,
    height,
    sun: { x: stand + 8, y: feet - 185, radius: 72 },
    ranges: [
      { base: ledge + 90, depth: 200, ink: 0.34, tint: INDIGO, peaks: skyline(width, 230, random), seed: 0 },
      crag,
      {
        base: height + 30,
        depth: 150,
        ink: 0.7,
        tint: INK,
        peaks: [
          [0, 190, 85],
          [width, 220, 90],
        ],
        seed: 3,
      },
    ],
    marks: [...swordsman([stand, feet], 1.6), ...birds([stand + 60, feet - 275], random)],
  };
}
