import { Drawing, type Shape } from "../../ink/drawing";
import crane from "../backs/crane.svg";
import dragon from "../backs/dragon.svg";
import plum from "../backs/plum.svg";
import { INGOT } from "../ingots";

const GOLD = "#e2ac3c";
const RED = "#b5322a";
const PAPER = "#fffcf3";
const INK = "#1d1b19";
const CARD = "M8 3H24Q26 3 26 5V27Q26 29 24 29H8Q6 29 6 27V5Q6 3 8 3Z";

const BACKS: Record<string, string> = { back_crane: crane, back_plum: plum, back_dragon: dragon };

const SHAPES: Record<string, Shape[]> = {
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
    ["#7a4a28", "M2 6H30V26H2Z"],
    [PAPER, "M4.5 8.5H27.5V23.5H4.5Z"],
    ["#7a4a28", "M10 9V23M16 9V23M22 9V23M5 14H27", 1],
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
  letter: [
    ["#f0e2bd", CARD],
    [RED, "M12 7H20V24H12Z"],
    [PAPER, "M16 10v3M16 15.5v5", 1.4],
  ],
};

/** The picture of an asset, or of a chest, pack or letter. */
export function Icon({ of }: { of: string }) {
  const back = BACKS[of];
  return back ? <img class="drawing card-back" src={back} alt="" /> : <Drawing shapes={SHAPES[of] ?? []} />;
}
