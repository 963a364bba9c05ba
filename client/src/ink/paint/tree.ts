/** 神树, from a sprout to a crown of gold. The garden, the tree and its coins are apart, so that each can move. */
import {
  type Art,
  BRONZE,
  box,
  CINNABAR,
  dot,
  down,
  FLAME,
  faded,
  fill,
  GILT,
  GOLD,
  glow,
  INK,
  oval,
  place,
  SHELL,
  times,
  wire,
} from "../art/art";
import { blossom } from "../art/ornaments";
import { dry, flakes, line, spatter, wash } from "../art/strokes";
import { paintGreens } from "./greens";
import { type Random, seeded } from "./noise";
import type { Scene } from "./painting";

const SIZE = 400;
const ROOT = [200, 346] as const;

/** From the shade to the light. */
type Hues = readonly [string, string, string, string];
type Spot = readonly [x: number, y: number];

const GREEN: Hues = ["#0e3a3c", "#1f6e58", "#4fa06e", "#b4d888"];
const PINK: Hues = ["#8c2440", "#d4586c", "#f29ca0", "#ffe2d8"];
const GOLDEN: Hues = ["#7c3410", "#cc7c1c", "#f2bc40", "#fff0a8"];

/** After the sprout. A young tree has only the first of the boughs. */
const STAGES = [
  { scale: 0.62, girth: 0.42, boughs: 3, hues: GREEN, flowers: 0, ribbons: 1 },
  { scale: 0.78, girth: 0.68, boughs: 5, hues: GREEN, flowers: 7, ribbons: 2 },
  { scale: 0.92, girth: 0.88, boughs: 7, hues: PINK, flowers: 12, ribbons: 4 },
  { scale: 1, girth: 1.1, boughs: 7, hues: GOLDEN, flowers: 0, ribbons: 6 },
] as const;

// All from the root, for the grown tree.
const TRUNK = "M-2 4C-16-40 36-58 24-104S-34-140-18-188S12-226 6-262";
const ROOTS = "M-8-26C-18-6-34-4-62 8M8-26C18-6 36-6 60 8M0-16C0-2-10 6-20 14M4-16C10-2 18 4 28 13";
const BOUGHS: { d: string; width: number; crown: Spot; spread: number; hook: Spot }[] = [
  { d: "M4-240L6-270", width: 8, crown: [4, -278], spread: 66, hook: [36, -258] },
  {
    d: "M22-100C52-116 68-92 96-112S124-132 142-138",
    width: 19,
    crown: [126, -152],
    spread: 56,
    hook: [132, -132],
  },
  {
    d: "M-4-140C-40-142-50-114-84-130S-114-152-136-158",
    width: 19,
    crown: [-122, -174],
    spread: 58,
    hook: [-136, -154],
  },
  {
    d: "M-16-180C20-194 40-172 64-198S82-216 94-222",
    width: 14,
    crown: [92, -228],
    spread: 62,
    hook: [60, -194],
  },
  { d: "M-12-204C-36-212-46-204-72-234", width: 12, crown: [-76, -244], spread: 58, hook: [-52, -214] },
  { d: "M96-112C104-96 124-98 140-88", width: 7, crown: [150, -92], spread: 28, hook: [86, -106] },
  { d: "M-84-130C-96-112-118-116-134-104", width: 7, crown: [-144, -108], spread: 32, hook: [-92, -132] },
];
const KNOTS: Spot[] = [
  [62, -104],
  [-62, -124],
  [-112, -146],
  [112, -122],
  [30, -186],
  [-36, -136],
];
const SPROUT_HOOKS: Spot[] = [
  [-40, -70],
  [46, -88],
];

const LEAF = "M0 0C2-4 8-4 12 0C8 3 3 4 0 0Z";
const GINKGO = "M0 0L7-6Q12-4 10 0Q12 4 7 6Z";

const layer = (art: Art, scale = 1): Scene => ({
  width: SIZE,
  height: SIZE,
  scale: 2,
  art: place(...ROOT, scale, art),
});

/** Stages past the last look like it. */
const grown = (stage: number) => STAGES[stage - 1] ?? STAGES[3];

export function garden(): Scene {
  const pixels = paintGreens({
    width: SIZE,
    height: SIZE,
    sky: [
      [0, "#0c2038"],
      [0.5, "#1c5468"],
      [0.82, "#8cb8a8"],
      [1, "#d8e0c4"],
    ],
    sun: { x: 200, y: 178, radius: 132, colours: ["#fff6d8", "#f8e0a0", "#ecb868"] },
    ranges: [
      {
        base: 350,
        peaks: [
          [70, 120, 30],
          [320, 140, 28],
        ],
        colours: ["#3c7c8c", "#7cb0a8"],
        far: true,
      },
      {
        base: 400,
        peaks: [
          [6, 190, 32],
          [396, 160, 34],
        ],
        colours: ["#143c68", "#22788a", "#5ca888"],
      },
    ],
  });
  const rock =
    "M96 362C110 338 160 338 200 338S292 336 308 360C326 374 322 392 338 410H66C84 392 80 376 96 362Z";
  const art = [
    flakes(SIZE, 240, 60, 2.2),
    wash(rock, down("#3c9470", "#16585c", "#0c2438")),
    dry(
      "M112 358C104 376 108 388 92 404M156 364C148 378 156 390 146 404M246 364C258 378 250 390 262 404M290 358C302 374 298 388 314 404",
      11,
      INK,
      "nail",
      0.2,
      0.6,
    ),
    line("M74 400C84 388 82 374 96 362C110 338 160 338 200 338S292 336 308 360C326 374 322 390 332 402", 3),
    line(
      "M118 350Q114 336 106 332M121 350Q122 334 128 326M124 350Q130 342 138 340M280 348Q278 334 270 328M283 348Q288 334 298 330",
      2.4,
      "#0e3a3c",
      "nail",
    ),
    spatter(200, 356, 92, 9, 36, 2.6, "#a8d488"),
  ];
  return { width: SIZE, height: SIZE, scale: 2, pixels, art };
}

export function tree(stage: number): Scene {
  if (stage === 0) return layer(sprout());
  const { scale, girth, boughs: count, hues, flowers, ribbons } = grown(stage);
  const [boughs, random] = [BOUGHS.slice(0, count), seeded(stage)];
  const shade = boughs
    .slice(0, 5)
    .map(({ crown: [x, y], spread }) => wash(mound(x * 0.72, y + 6, spread * 1.05, random), hues[1], 0.3));
  return layer(
    [
      shade,
      boughs.map(({ d, width }) => wood(d, width * (0.4 + 0.6 * girth))),
      line(ROOTS, 22 * girth, "#241a16", "nail"),
      wood(TRUNK, 50 * girth),
      dry(ROOTS, 9 * girth, "#8a6038", "nail", 0.1, 0.8),
      place(20, -84, girth, [fill(oval(0, 0, 7, 11), INK), wire(oval(0, 0, 9, 14), 1.6, "#b08850")], 14),
      KNOTS.slice(0, ribbons).map(ribbon),
      boughs.map(({ crown, spread }) => foliage(crown, spread, hues, flowers, random)),
      hues === GOLDEN ? place(-190, -330, 1, flakes(380, 320, 50, 4)) : [],
    ],
    scale,
  );
}

export function coins(stage: number): Scene {
  if (stage === 0) return layer(SPROUT_HOOKS.map((hook) => coin(hook, 0.9)));
  const { scale, boughs } = grown(stage);
  return layer(
    BOUGHS.slice(0, boughs).map(({ hook }) => coin(hook, scale ** -0.7)),
    scale,
  );
}

function sprout(): Art {
  const leaf = (x: number, y: number, size: number, degrees: number) =>
    place(
      x,
      y,
      size,
      [
        wash("M0 0C10-20 40-22 62-2C42 16 14 16 0 0Z", down(GREEN[3], GREEN[2], GREEN[1])),
        line("M0 0C10-20 40-22 62-2M0 0C14 16 42 16 62-2M0 0Q28-6 56-2M16-2L26-11M28-3L38 6", 1.8, GREEN[0]),
      ],
      degrees,
    );
  return [
    wash("M-40 6Q-20-14 0-12T40 6Q0 14-40 6Z", down("#6c4a2c", "#241a16")),
    wood("M0-4C-10-30 12-48 2-76S0-104 4-112", 11),
    leaf(2, -62, 1, -162),
    leaf(2, -80, 1.1, -16),
    leaf(3, -106, 0.72, -126),
    leaf(4, -110, 0.56, -48),
    dot(50, -98, 4, glow(SHELL, "#9cdce8")),
    place(2, -38, 0.6, ribbon([0, 0])),
  ];
}

/** An ochre wash, dry ink over it, and a dry light along one side. */
const wood = (d: string, width: number): Art => [
  line(d, width + 3, INK, "limb"),
  { ...line(d, width - 1, down("#4a3222", "#6c482a"), "limb"), wet: true },
  place(width * 0.16, 1, 1, dry(d, width * 0.66, INK, "limb", 0.1, 0.9)),
  place(-width * 0.18, -1, 1, dry(d, width * 0.36, "#c09858", "limb", 0, 0.75)),
];

/** A cloud of leaves in outline: lobed above, and flatter below. */
function mound(x: number, y: number, spread: number, random: Random): string {
  const at = (share: number, reach: number) => {
    const [cos, sin] = [Math.cos(share * 2 * Math.PI), Math.sin(share * 2 * Math.PI)];
    return `${(x + cos * spread * reach).toFixed(1)} ${(y + sin * spread * reach * (sin > 0 ? 0.3 : 0.56)).toFixed(1)}`;
  };
  const lobes = times(11, (n) => `Q${at((n + 0.5) / 11, 1.08 + random() * 0.3)} ${at((n + 1) / 11, 0.86)}`);
  return `M${at(0, 0.86)}${lobes.join("")}Z`;
}

function foliage([x, y]: Spot, spread: number, hues: Hues, flowers: number, random: Random): Art {
  /** Somewhere in the cloud, and how much light falls there. */
  const somewhere = () => {
    const [angle, reach] = [random() * 7, Math.sqrt(random())];
    const rise = -Math.sin(angle) * reach;
    const spot = [
      x + Math.cos(angle) * reach * spread,
      y - rise * spread * (rise > 0 ? 0.56 : 0.32),
    ] as const;
    return { spot, angle, light: Math.max(0, Math.min(3, Math.round(1.7 + rise * 1.3 + random() - 0.5))) };
  };
  const leaves = times(Math.round(spread ** 2 / 26), () => {
    const { spot, angle, light } = somewhere();
    const colour = hues[light] ?? GOLD;
    if (hues === PINK) return blossom(...spot, 2.2 + random() * 1.6, colour, hues[0]);
    const shape = hues === GOLDEN ? GINKGO : LEAF;
    return place(
      ...spot,
      0.7 + random() * 0.4,
      [wire(shape, 1.1, hues[0], 0.55), fill(shape, colour)],
      angle * 57 + random() * 70,
    );
  });
  return [
    wash(mound(x, y + 5, spread, random), hues[0], 0.85),
    wash(mound(x - 2, y - 2, spread * 0.94, random), down(hues[2], hues[1])),
    leaves,
    times(Math.round((flowers * spread) / 60), () =>
      blossom(...somewhere().spot, 3.6, hues === PINK ? SHELL : PINK[2], FLAME),
    ),
  ];
}

const ribbon = ([x, y]: Spot): Art =>
  place(x, y, 1, [
    line("M0 0C-6 18 10 30 2 46S8 62 14 68", 6.5, down(CINNABAR, FLAME), "sleeve"),
    line("M0 0C8 12 16 20 14 32S22 46 28 48", 5, down("#7d1510", CINNABAR), "sleeve"),
    fill(oval(0, 0, 4, 7), FLAME),
  ]);

const coin = ([x, y]: Spot, scale: number): Art =>
  place(x, y, scale, [
    faded(0.8, dot(0, 30, 26, glow("#fff6cf", "rgba(255,220,120,0)"))),
    wire("M0 0V18M0 42V48", 1.6, CINNABAR),
    line("M0 46V62M0 46L-3 61M0 46L3 61", 2.4, FLAME, "sleeve"),
    dot(0, 30, 14, "#5c3408"),
    dot(0, 30, 12.8, GILT),
    wire(oval(0, 30, 10), 1, BRONZE),
    fill(box(-3.8, 26.2, 7.6, 7.6), "#5c3408"),
  ]);
