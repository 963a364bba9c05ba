/** The pictures that the page asks for by name: a kind, and then its arguments. */

import { paintGreens } from "../paint/greens";
import type { Scene } from "../paint/painting";
import { paintPool } from "../paint/pool";
import { coins, garden, tree } from "../paint/tree";
import { type Art, box, dot, down, faded, oval, place, times, within } from "./art";
import { HUES, type Hue, SURFACES, type Surface } from "./hues";
import { craneAndMoon, monkeyKing } from "./jokers";
import { billow, waves } from "./ornaments";
import { bust, portrait } from "./people/busts";
import type { Facing } from "./people/dress";
import type { Who } from "./people/names";
import { SIGNS } from "./signs";
import { dry, flakes, spatter, wash } from "./strokes";

const drawing = (width: number, height: number, scale: number, art: Art): Scene => ({
  width,
  height,
  scale,
  art,
});

const MOON = down("#fff3c8", "#f2c468");

const PICTURES = {
  bust: (who: Who, facing: Facing) => drawing(200, 250, 2.4, bust(who, facing)),
  /** For the end of a hand, where it fills the screen's height. */
  winner: (who: Who) => drawing(200, 250, 4, bust(who, "right")),
  portrait: (who: Who) => drawing(160, 160, 1.4, portrait(who)),
  moon: () => drawing(200, 200, 2, wash(oval(100, 100, 96), MOON)),
  court,
  sign: (name: keyof typeof SIGNS) => drawing(80, 72, 2.5, place(40, 36, 1, SIGNS[name]())),
  cloud: () => drawing(140, 60, 2, place(96, 32, 1, billow())),
  hills,
  surface,
  garden,
  tree,
  coins,
  /** Behind 胜 in red, and behind 惜败 in ink. */
  flourish: (mood: "won" | "lost") =>
    drawing(
      840,
      400,
      1,
      flourish(mood === "won" ? ["#7d1510", "#c42a1a", "#e8502c"] : ["#101820", "#2c3e50", "#5a7084"]),
    ),
  wipe: () =>
    drawing(
      900,
      400,
      0.8,
      times(4, (n) =>
        dry(
          `M-60 ${n * 125 + 30}Q400 ${n * 125 - 10} ${880 - (n % 2) * 90} ${n * 125 + 10}`,
          240,
          "#10161c",
          "flat",
          0.75,
        ),
      ),
    ),
};

type Pictures = typeof PICTURES;
export type PictureName = { [Kind in keyof Pictures]: [Kind, ...Parameters<Pictures[Kind]>] }[keyof Pictures];

export const picture = ([kind, ...details]: PictureName): Scene =>
  (PICTURES[kind] as (...details: unknown[]) => Scene)(...details);

const COURTIERS = { J: "swordsman", Q: "lady", K: "king" } as const;

/** What fills a card of 100 by 142, clear of its index. */
function court(rank: keyof typeof COURTIERS | "B" | "R"): Scene {
  if (rank === "B" || rank === "R")
    return drawing(100, 142, 3, place(17, 38, 0.41, rank === "R" ? monkeyKing() : craneAndMoon()));
  const figure = [
    dot(68, 78, 29, rank === "Q" ? "#f6c9a0" : "#bcd8d4"),
    place(15, 37, 0.48, bust(COURTIERS[rank], "left")),
  ];
  return drawing(100, 142, 3, within(box(0, 0, 100, 142, 7.5), figure));
}

/** What is seen through a game's door. */
function hills(hue: Hue): Scene {
  const [light, middle, dark] = HUES[hue];
  const [width, height] = [360, 360];
  const pixels = paintGreens({
    width,
    height,
    sky: [
      [0, middle],
      [0.4, light],
      [1, middle],
    ],
    ranges: [
      {
        base: 330,
        peaks: [
          [20, 150, 40],
          [92, 210, 34],
          [272, 235, 34],
          [350, 160, 40],
        ],
        colours: [dark, middle, light],
        strength: 0.75,
        outline: dark,
      },
    ],
  });
  return { width, height, pixels, art: flakes(width, height * 0.6, 40, 2.4) };
}

function surface(cover: Surface): Scene {
  const [width, height] = [640, 360];
  const stars = cover === "night" ? flakes(width, height, 160, 0.9) : [];
  return {
    width,
    height,
    scale: 2,
    pixels: paintPool(width, height, SURFACES[cover]),
    art: [stars, faded(0.07, place(0, 300, 1, waves(width, 60, 15)))],
  };
}

const flourish = ([deep, strong, bright]: [string, string, string]): Art => [
  dry("M420 210C560 200 700 140 840 90M420 200C300 240 180 250 10 300", 190, deep, "flat", 0.3),
  dry("M420 200C540 190 660 140 800 120M420 190C320 210 220 210 70 230", 124, strong, "flat", 0.35),
  wash(oval(420, 196, 156), down(bright, deep)),
  dry("M300 80C200 210 320 380 470 350S630 120 500 46", 30, bright, "leaf", 0.3),
  spatter(420, 200, 330, 180, 70, 7, strong),
];
