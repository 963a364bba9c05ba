import { Avatar } from "../../ink/avatar";
import { Drawing, type Shape } from "../../ink/drawing";
import bamboo from "../backs/bamboo.svg";
import crane from "../backs/crane.svg";
import dragon from "../backs/dragon.svg";
import koi from "../backs/koi.svg";
import plum from "../backs/plum.svg";
import { BOUGHT_FIGURES } from "../figures";
import { INGOT } from "../ingots";
import { THINGS } from "../things";

const GOLD = "#e2ac3c";
const RED = "#b5322a";
const PAPER = "#fffcf3";
const INK = "#1d1b19";
const WOOD = "#7a4a28";
const JADE = "#2f8a6c";
const CARD = "M8 3H24Q26 3 26 5V27Q26 29 24 29H8Q6 29 6 27V5Q6 3 8 3Z";

const BACKS: Record<string, string> = {
  back_crane: crane,
  back_plum: plum,
  back_dragon: dragon,
  back_bamboo: bamboo,
  back_koi: koi,
};

const surface = (rim: string, top: string): Shape[] => [
  [rim, "M1 15C1 4 31 4 31 15V18C31 29 1 29 1 18Z"],
  [top, "M3.5 15C3.5 7 28.5 7 28.5 15S3.5 23 3.5 15Z"],
];
const sky = (colour: string): Shape => [colour, "M16 1a15 15 0 1 0 .01 0Z"];
const petal = (x: number, y: number) => `M${x} ${y}q-1-5 5-5q1 5-5 5Z`;
const ingot = (x: number, y: number) => `M${x} ${y}l3 1q2-4 4 0l3-1q-1 5-5 5t-5-5Z`;

const SHAPES: Record<string, Shape[]> = {
  ...THINGS,
  table_jade: [...surface("#c9a24f", "#1f8a68"), ["#9fe0c0", "M8 15q4-4 8-1t8-1M12 18q3-1 6 0", 0.8]],
  table_rosewood: [
    ...surface("#3a1712", "#74302c"),
    ["#b8705a", "M7 14q9-4 18 0M6.5 16q9-3 19 0M10 18.5q6-2 12 0", 0.6],
  ],
  table_night: [
    ...surface("#8f9bb8", "#18214d"),
    ["#f6d777", "M21 11a3 3 0 1 0 3 4.5A3.2 3.2 0 0 1 21 11Z"],
    [PAPER, "M8 15h.1M12 12h.1M13 18h.1M16 14.5h.1M18 19h.1", 1.1],
  ],
  effect_petals: [
    sky("#4b7f78"),
    ["#f9b8c4", petal(7, 15) + petal(14, 10) + petal(21, 17) + petal(14, 20) + petal(9, 25) + petal(19, 26)],
  ],
  effect_fireworks: [
    sky("#18214d"),
    [
      "#f6d777",
      "M14 10V5.5M14 18v4.5M10 14H5.5M18 14h4.5M11 11 8 8M17 11l3-3M11 17l-3 3M17 17l2 2M14 14h.1",
      1.4,
    ],
    ["#ff8a75", "M22 21v-1.5M22 25v2M20 23h-2M24 23h2M24 21l1.5-1.5M20 25l-1.5 1.5", 1.1],
  ],
  effect_ingots: [sky("#8f2622"), ["#f6d777", ingot(11, 6) + ingot(4, 14) + ingot(18, 14) + ingot(11, 22)]],
  gold: [
    [GOLD, "M16 3a13 13 0 1 0 .01 0Z"],
    ["#a8741c", "M16 5.5a10.5 10.5 0 1 0 .01 0M16 8v2M16 22v2M8 16h2M22 16h2", 1],
    [PAPER, "M12.5 12.5h7v7h-7Z"],
  ],
  ingot: INGOT,
  dew: [
    ["#5c9470", "M2 24Q14 34 30 23Q16 19 2 24Z"],
    ["#8ec6d6", "M16 2C19 9 24 12 24 18A8 8 0 0 1 8 18C8 12 13 9 16 2Z"],
    [PAPER, "M11.5 17Q11 21 15 22.5", 1.6],
  ],
  mend: [
    [PAPER, "M4 6H28V28H4Z"],
    [RED, "M4 6H28V12H4Z"],
    [INK, "M10 3V8M22 3V8", 2],
    [RED, "M10 20l4 4 8-8", 2.6],
  ],
  counter: [
    [WOOD, "M2 6H30V26H2Z"],
    [PAPER, "M4.5 8.5H27.5V23.5H4.5Z"],
    [WOOD, "M10 9V23M16 9V23M22 9V23M5 14H27", 1],
    [RED, "M9 11h2M15 12h2M21 11h2M9 17h2M9 21.5h2M15 18.5h2M15 21.5h2M21 17h2M21 20h2", 2.6],
  ],
  double: [
    [RED, CARD],
    ["#f6d777", "M9 14l4.5 5M13.5 14 9 19M16.5 12.5C18 8 25 10 21.5 15L17 21H23", 1.9],
  ],
  rename: [
    [PAPER, CARD],
    [INK, "M10 9H17M10 13H14M9 25Q14 23 21 25", 1.2],
    ["#a8741c", "M28 2l2.5 2L20 17l-2.5-2Z"],
    [INK, "M17.5 15 20 17Q18 22 12 22Q15 20 17.5 15Z"],
  ],
  chest: [
    ["#8f2622", "M3 15H29V28H3Z"],
    [RED, "M3 15Q3 5 10 5H22Q29 5 29 15Z"],
    [GOLD, "M7 6h2.5V28H7ZM22.5 6H25V28H22.5ZM16 11.5a4 4 0 1 0 .01 0Z"],
    [INK, "M16 14.5v2.5", 1.4],
  ],
  pack: [
    [RED, CARD],
    ["#8f2622", "M6 5Q6 3 8 3H24Q26 3 26 5V10Q16 18 6 10Z"],
    [GOLD, "M16 10a4.2 4.2 0 1 0 .01 0Z"],
    [RED, "M14.7 12.9h2.6v2.6h-2.6Z"],
    [GOLD, "M10 24q2-3 4 0t4 0 4 0", 0.8],
  ],
  pouch: [
    [RED, "M11 10 8 3.5Q12 5.5 14 3Q16 5 18 3Q20 5.5 24 3.5L21 10Z"],
    [RED, "M11.5 10C1 16 1 29.5 16 29.5S31 16 20.5 10Z"],
    [GOLD, "M10.5 10.5H21.5Q26 11 27 15M21.5 10.5Q23.5 13 23 16", 1.5],
    [GOLD, "M16 15l5.5 5.5L16 26l-5.5-5.5Z"],
    [RED, "M14.5 19h3v3h-3Z"],
  ],
  scroll: [
    [PAPER, "M7 6H25V26H7Z"],
    [WOOD, "M4 3.5H28V7H4ZM4 25H28V28.5H4Z"],
    [RED, "M9.5 11.5l1.5 1.5 2.5-3M9.5 16.5l1.5 1.5 2.5-3", 1.3],
    [INK, "M16 12h6.5M16 17h6.5M10 22h12.5", 1.2],
  ],
  tree: [
    [WOOD, "M11 30Q15 25 13.5 16H18.5Q17 25 21 30Z"],
    [
      JADE,
      "M8 20A5 5 0 0 1 5.5 11 6 6 0 0 1 12 4.5 6 6 0 0 1 21.5 5.5 5.5 5.5 0 0 1 27 11.5 4.6 4.6 0 0 1 24 20Q16 22 8 20Z",
    ],
    [GOLD, "M9.5 12a2.3 2.3 0 1 0 .01 0ZM16.5 6.5a2.3 2.3 0 1 0 .01 0ZM22 13a2.3 2.3 0 1 0 .01 0Z"],
  ],
  lantern: [
    [GOLD, "M12 4H20V25H12Z"],
    [RED, "M12 6.5C0 8 0 21 12 22.5H20C32 21 32 8 20 6.5Z"],
    [GOLD, "M13 7Q5 14.5 13 22M19 7Q27 14.5 19 22M16 7V22", 0.9],
    [RED, "M16 1v2.5M14 26v4M16 26v5M18 26v4", 1.3],
  ],
  quiz: [
    [WOOD, "M16 29 9 18H23Z"],
    [PAPER, "M1 12Q16-3 31 12L21.5 22.5Q16 18 10.5 22.5Z"],
    ["#cfc2a3", "M6.5 8.5 12 20M25.5 8.5 20 20", 0.8],
    [RED, "M13 10C13 6.5 19 6.5 19 10C19 12.3 16 12 16 14.5M16 17.6v.1", 1.9],
  ],
  gourd: [
    [WOOD, "M14.3 1.5h3.4V6h-3.4Z"],
    ["#de8a2e", "M13 14.5C8 11 11 5 16 5S24 11 19 14.5C28 17 27 30 16 30S4 17 13 14.5Z"],
    [PAPER, "M10.5 22Q10.5 25.5 13.5 27", 1.2],
    [RED, "M12.5 14.5H19.5Q25 13 27 18M19.5 14.5Q22 17 21 21", 1.6],
  ],
  book: [
    [PAPER, "M8 5H27V29H8Z"],
    ["#2f6296", "M5 3H25V27H5Z"],
    [PAPER, "M17 6H22.5V19H17Z"],
    [PAPER, "M9 3.5V26.5M5.5 7H9M5.5 12.5H9M5.5 18H9M5.5 23H9", 0.8],
    [INK, "M18.7 9h2.2M18.7 12.5h2.2M18.7 16h2.2", 1.1],
  ],
  shop: [
    [RED, "M6 13H26V28H6Z"],
    ["#fbe7a8", "M11 17H21V28H11Z"],
    [JADE, "M1 10Q9 10 11 4H21Q23 10 31 10Q30 15 26 15H6Q2 15 1 10Z"],
    [GOLD, "M9 3.5H23M3.5 28.5H28.5", 1.7],
    [GOLD, "M16 19a3.2 3.2 0 1 0 .01 0Z"],
  ],
  letter: [
    ["#f0e2bd", CARD],
    [RED, "M12 7H20V24H12Z"],
    [PAPER, "M16 10v3M16 15.5v5", 1.4],
  ],
};

/** The picture of an asset, or of a screen. */
export function Icon({ of }: { of: string }) {
  const [back, figure] = [BACKS[of], BOUGHT_FIGURES[of]];
  if (figure) {
    return (
      <span class="drawing of-figure">
        <Avatar figure={figure} />
      </span>
    );
  }
  return back ? <img class="drawing card-back" src={back} alt="" /> : <Drawing shapes={SHAPES[of] ?? []} />;
}
