/** The year turns as the stakes rise. A season gives a table its colour, its sky and what grows at its edge. */
import { curve, ink, type Mark, type Point, spell, stroke, tapering } from "./brush";
import { bamboo, birds, placed } from "./motifs";
import type { Random } from "./noise";
import type { Colour } from "./ramp";

export interface Season {
  tint: Colour;
  /** The sun's colour, or the moon's. */
  disc?: Colour;
  /** Drawn at the right-hand edge, about a height. */
  growth(edge: Point, random: Random): Mark[];
  weather(width: number, height: number, random: Random): Mark[];
}

const PETAL = "M0,0C1.4,-1.1 1.4,1.1 0,0";
const LOBE = "M0,0L.5,-.28L1.3,0L.5,.28";

const rosette = (part: string, spread: number) => (at: Point, size: number, turn: number) =>
  [0, 1, 2, 3, 4].map((n) => placed(part, at, size, turn + n * spread)).join("");
const blossom = rosette(PETAL, 1.257);
const maple = rosette(LOBE, 0.85);

const bough =
  (bloom: typeof blossom, size: number, colour: string) =>
  ([x, y]: Point, random: Random): Mark[] => {
    const limb = curve([x + 10, y + 40], [x - 90, y + 40], [x - 230, y - 30]);
    const wood = stroke(limb, tapering(11), 0.26, { dry: 0.3, seed: 4, steps: 40 });
    const blooms: Mark[] = [];
    for (let twig = 1; twig <= 7; twig++) {
      const fork = limb(twig / 7.5);
      const reach = (twig % 2 ? -1 : 0.7) * (35 + random() * 40);
      const shoot = curve(fork, [fork[0] - 5, fork[1] + reach * 0.6], [fork[0] - 40, fork[1] + reach]);
      wood.push(...stroke(shoot, tapering(3), 0.35, { dry: 0, seed: twig, steps: 8 }));
      for (let n = 1; n <= 4; n++) {
        const [u, v] = shoot(n / 4);
        const at: Point = [u + (random() - 0.5) * 22, v + (random() - 0.5) * 14];
        blooms.push({ d: bloom(at, size * (0.7 + random() * 0.5), random() * 6), colour });
      }
    }
    return [...wood, ...blooms];
  };

const falling =
  (count: number, colour: string, flake: (at: Point, random: Random) => string, line?: number) =>
  (width: number, height: number, random: Random): Mark[] => {
    const flakes = Array.from({ length: count }, () => flake([random() * width, random() * height], random));
    return [{ d: flakes.join(""), colour, line }];
  };

const PEACH = "rgba(222,120,132,0.55)";
const RUST = "rgba(206,104,40,0.5)";

export const SPRING: Season = {
  tint: [72, 122, 84],
  growth: bough(blossom, 8, PEACH),
  weather: falling(36, PEACH, (at, random) => placed(PETAL, at, 6 + random() * 4, random() * 6)),
};

export const SUMMER: Season = {
  tint: [28, 100, 112],
  growth: ([x, y], random) => [
    ...bamboo([x - 8, y + 340], [x + 5, y + 160], [x - 60, y + 20], 0.24, random),
    ...bamboo([x - 50, y + 340], [x - 60, y + 200], [x - 130, y + 90], 0.14, random),
  ],
  weather: falling(110, ink(0.12), (at, random) => `M${spell(at)}l-7 ${(22 + random() * 14).toFixed()}`, 1),
};

export const AUTUMN: Season = {
  tint: [156, 96, 36],
  disc: [236, 176, 130],
  growth: bough(maple, 12, RUST),
  weather: (width, height, random) => [
    ...falling(12, RUST, (at) => maple(at, 8, random() * 6))(width, height, random),
    ...birds([width * 0.56, height * 0.23], random).map((goose) => ({ ...goose, colour: ink(0.4) })),
  ],
};

export const WINTER: Season = {
  tint: [66, 78, 122],
  disc: [255, 255, 250],
  growth: bough(blossom, 5.5, "rgba(190,44,40,0.6)"),
  weather: falling(260, "rgba(255,255,255,0.9)", (at, random) => {
    const radius = (1.5 + random() * 2.5).toFixed(1);
    return `M${spell(at)}a${radius} ${radius} 0 1 0 .1 0`;
  }),
};
