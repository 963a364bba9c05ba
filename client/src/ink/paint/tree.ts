/** The sacred tree, from a sprout to a crown of gold. */
import { curve, type Mark, type Point, spell, stroke } from "./brush";
import { placed } from "./motifs";
import { mix, type Random, seeded } from "./noise";

export const TREE_SIZE = 340;

const GREEN = "66,112,82";
const PINK = "214,116,116";
const RED = "186,48,40";
const GOLD = "208,152,40";

const STAGES = [
  { trunk: 70, girth: 6, crown: [GREEN], tufts: 3 },
  { trunk: 76, girth: 11, crown: [GREEN], tufts: 3 },
  { trunk: 82, girth: 17, crown: [GREEN, PINK], tufts: 4 },
  { trunk: 90, girth: 24, crown: [RED, RED, PINK], tufts: 8 },
  { trunk: 96, girth: 28, crown: [GOLD, GOLD, RED], tufts: 7 },
] as const;

const ROOT: Point = [TREE_SIZE / 2, TREE_SIZE - 14];
const LEAF = "M0,0C.2,-.35 .7,-.25 1,0C.7,.25 .2,.35 0,0";
const PETAL = "M0,0C1.4,-1.1 1.4,1.1 0,0";
const MOUND = "M-44,13Q-30,6 -18,-1Q0,-9 20,0Q32,7 46,13Q0,15 -44,13";
const FRUITS = 5;

/** Stages past the last picture look like it. A ripe tree hangs with coins. */
export function paintTree(stage: number, ripe: boolean): Mark[] {
  const { trunk, girth, crown, tufts } = STAGES[stage] ?? STAGES[4];
  const [shape, scatter] = [seeded(3), seeded(8)];
  const wood: Mark[] = [];
  const foliage: Mark[] = [];
  const tips: Point[] = [];
  const grow = (from: Point, angle: number, length: number, width: number) => {
    const to: Point = [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
    const bend: Point = [
      mix(from[0], to[0], 0.5) + (shape() - 0.5) * length * 0.6,
      mix(from[1], to[1], 0.5) + (shape() - 0.5) * length * 0.3,
    ];
    const touch = { dry: width > 7 ? 0.32 : 0, seed: shape() * 90, steps: width > 5 ? 30 : 6 };
    wood.push(...stroke(curve(from, bend, to), (t) => width * (1 - 0.38 * t), 0.85, touch));
    for (let count = 0; width < 7 && count < tufts; count++) {
      const colour = crown[Math.floor(scatter() * crown.length)] ?? GREEN;
      foliage.push(tuft(count % 3 === 2 ? bend : to, colour, scatter));
    }
    if (width < 3.8) return void tips.push(to);
    for (const turn of [-1, 1]) {
      grow(to, angle + turn * (0.3 + shape() * 0.35), length * (0.62 + shape() * 0.16), width * 0.62);
    }
  };
  grow(ROOT, -1.6, trunk, girth);
  const laden = ripe ? tips.filter((_, tip) => tip % Math.ceil(tips.length / FRUITS) === 0) : [];
  return [...wood, { d: placed(MOUND, ROOT, 1), colour: "#34322e" }, ...foliage, ...laden.flatMap(coin)];
}

function tuft([x, y]: Point, tint: string, random: Random): Mark {
  const colour = `rgba(${tint},${0.55 + random() * 0.4})`;
  if (tint === GREEN) return { d: placed(LEAF, [x, y], 20 + random() * 12, 0.4 - random() * 4), colour };
  const centre: Point = [x + (random() - 0.5) * 34, y + (random() - 0.5) * 30];
  const size = 4.5 + random() * 3.5;
  return { d: [0, 1, 2, 3, 4].map((petal) => placed(PETAL, centre, size, petal * 1.257)).join(""), colour };
}

function coin([x, y]: Point): Mark[] {
  const disc = `M${spell([x, y + 16])}a9 9 0 1 0 .1 0`;
  return [
    { d: `M${spell([x, y])}v16`, colour: `rgb(${RED})`, line: 1.5 },
    { d: disc, colour: "#e9bd4e" },
    { d: disc, colour: "#744c08", line: 1.5 },
    { d: `M${spell([x - 2.5, y + 22.5])}h5v5h-5z`, colour: "#744c08" },
  ];
}
