/** Where things stand in the pictures on gold silk. */
import { type Art, INK, place } from "../art/art";
import { billow, geese } from "../art/ornaments";
import { wanderer } from "../art/people/wanderer";
import { dry, flakes, line } from "../art/strokes";
import { type Crag, type GreenRange, paintGreens } from "./greens";
import { seeded } from "./noise";
import type { Scene } from "./painting";

const NEAR = ["#123f74", "#17608a", "#23867c", "#6ba070", "#c9ac6c"];
const CRAG = ["#3f9478", "#1a6870", "#14466c", "#1f7070", "#c9ac6c"];
const FAR = ["#4f7f9a", "#7fa8a4", "#c9c39a"];
const DUSK = ["#3a2450", "#6a3458", "#a8543c", "#d99a54"];
const SUN = ["#dc4a24", "#ee7a38", "#f6bc72"];

/** Peaks strung from `left` to `right`. */
function skyline(left: number, right: number, tallest: number, gap: number, seed: number): Crag[] {
  const random = seeded(seed);
  const peaks: Crag[] = [];
  for (let x = left + random() * gap * 0.4; x < right + gap / 3; x += gap * (0.8 + random() * 0.5)) {
    peaks.push([x, tallest * (0.66 + random() * 0.34), gap * (0.26 + random() * 0.1)]);
  }
  return peaks;
}

const hero = (x: number, y: number, scale: number): Art =>
  place(x, y, scale, [
    dry("M-70 0H66", 9, INK, "leaf", 0.4, 0.8),
    line(
      "M-58 0Q-60-12-70-18M-55 0Q-54-12-60-22M-52 0Q-48-8-50-14M54 0Q54-10 46-17M57 0Q60-8 57-15",
      2,
      INK,
      "nail",
    ),
    place(-176, -292, 1, wanderer()),
  ]);

export function lobbyScene(width: number, height: number): Scene {
  const upright = height > width;
  // The lobby's doors begin to the right of him, or below him.
  const [x, y, size] = upright
    ? [width * 0.44, height * 0.275, height / 1500]
    : [width / 2 - 392, height - 206, 1.02];
  const ranges: GreenRange[] = upright
    ? [
        { base: y + 60, peaks: skyline(0, width, 170, 190, 3), colours: FAR, strength: 0.55, far: true },
        {
          base: y + 220,
          peaks: [
            [width, 290, 62],
            [width * 0.76, 230, 56],
          ],
          colours: NEAR,
        },
        {
          base: y + 280,
          peaks: [
            [x, 380, 130, 284],
            [10, 310, 62],
          ],
          colours: CRAG,
        },
      ]
    : [
        {
          base: height - 390,
          peaks: skyline(x + 260, width, 290, 210, 4),
          colours: FAR,
          strength: 0.45,
          far: true,
        },
        { base: height - 250, peaks: skyline(x + 380, width, 430, 300, 9), colours: NEAR, strength: 0.8 },
        { base: height - 160, peaks: skyline(0, x + 160, 230, 180, 2), colours: FAR, strength: 0.7 },
        {
          base: height + 80,
          peaks: [
            [x - 10, 400, 150, 290],
            [x - 250, 290, 60],
            [width - 10, 400, 80],
          ],
          colours: CRAG,
        },
      ];
  const horizon = y / height;
  const pixels = paintGreens({
    width,
    height,
    sky: [
      [0, "#dcb46e"],
      [horizon * 0.4, "#f3dca4"],
      [horizon * 0.9, "#f6ead0"],
      ...(upright
        ? ([
            [0.5, "#3f8088"],
            [0.7, "#12303e"],
            [1, "#0b1a26"],
          ] as [number, string][])
        : ([[1, "#5f9894"]] as [number, string][])),
    ],
    sun: { x: x - 6, y: y - 240 * size, radius: 116 * size, colours: SUN },
    ranges,
  });
  const clouds = [
    place(x - 124 * size, y + 40 * size, size * 1.1, billow()),
    place(x + 110 * size, y + 46 * size, size * 0.9, billow()),
  ];
  const birds = upright ? place(30, y * 0.62, 0.6, geese()) : place(x + 170, 64, 1, geese());
  return { width, height, pixels, art: [flakes(width, y * 0.6, 70, 3), birds, hero(x, y, size), clouds] };
}

/** What shows over a table's rim, which hides all below `seen`. The players sit before its two ends. */
export function silkScene(width: number, height: number, seen: number, dusk: boolean): Scene {
  const upright = height > width;
  const [rim, size] = upright ? [seen * 0.9, 0.62] : [seen * 0.6, 1];
  const near = (share: number, tall: number, girth: number): Crag => [
    width * share,
    tall * size,
    girth * size,
  ];
  const colours = dusk ? DUSK : NEAR;
  const pixels = paintGreens({
    width,
    height,
    sky: [
      [0, dusk ? "#e08a54" : "#d9a45c"],
      [(rim * 0.5) / height, dusk ? "#f6c288" : "#f3d598"],
      [rim / height, "#f6ead0"],
      [1, "#f6ead0"],
    ],
    sun: {
      x: width * (upright ? 0.55 : 0.66),
      y: rim - 92 * size - (upright ? 30 : 0),
      radius: 60 * size,
      colours: SUN,
    },
    ranges: [
      {
        base: rim + 40,
        peaks: skyline(0, width, 160 * size, 190 * size, 7),
        colours: FAR,
        strength: 0.5,
        far: true,
      },
      {
        base: rim + 100 * size,
        peaks: upright
          ? [near(0.44, 250, 60), near(0.6, 190, 50)]
          : [near(0.31, 235, 64), near(0.41, 160, 50), near(0.61, 165, 56), near(0.73, 200, 54)],
        colours,
      },
      { base: seen + 80, peaks: [near(0, 220, 50), near(1, 220, 50)], colours },
    ],
  });
  return {
    width,
    height,
    pixels,
    art: [flakes(width, rim, 50, 3), place(width * 0.7, rim * 0.5, 0.6 * size, geese())],
  };
}

export function nightScene(width: number, height: number): Scene {
  const pixels = paintGreens({
    width,
    height,
    sky: [
      [0, "#0c1c34"],
      [0.52, "#1a3652"],
      [1, "#0b1a26"],
    ],
    ranges: [
      {
        base: height * 0.86,
        peaks: skyline(0, width, 320, 280, 5),
        colours: ["#0f3560", "#14506c", "#17605c"],
        strength: 0.8,
      },
    ],
  });
  return { width, height, pixels, art: flakes(width, height * 0.6, 90, 3) };
}
