/** The 27 faces, each in a box of 60 by 80. */
import { type Art, dot, fill, oval, place, SHELL, times, wire } from "../../ink/art/art";
import { line } from "../../ink/art/strokes";
import { numberOf, suitOf, type Tile } from "./tiles";

const [RED, BLUE, GREEN] = ["#c8201a", "#173f8a", "#12733f"];
const HUES: Record<string, string> = { r: RED, b: BLUE, g: GREEN };

/** 一 to 九, with 伍 for five as tiles have it, stroke by stroke in a box of 100 by 100. */
const NUMERALS = [
  "M6 54 94 48",
  "M24 28 76 24M6 76 94 72",
  "M22 16 78 12M28 50 72 47M6 86 94 82",
  "M10 22 18 82M12 24 90 18M89 17 82 82M40 24Q40 52 26 62M60 22V52Q60 58 80 56M18 78 82 76",
  "M28 4Q20 32 2 52M18 34V98M40 18 88 14M62 18 50 86M38 50 82 46M81 45 76 86M30 90 98 86",
  "M44 4 56 22M4 42 96 36M38 58Q28 80 12 94M62 58 86 92",
  "M4 52 94 32M40 4V76Q40 90 56 90H88",
  "M38 24Q34 66 6 88M56 12Q62 64 96 86",
  "M42 4Q40 66 6 94M10 36 66 28M65 27Q52 88 70 90H92L94 68",
];
const TEN_THOUSAND =
  "M14 18 86 14M35 4 39 26M66 3 60 25M26 32 32 56M27 34 73 30M73 29 67 55M33 44 66 42M32 55 68 53" +
  "M14 65 17 96M15 68 86 64M85 63Q87 86 78 96L68 90M50 32V82M30 85 65 79M61 73 69 87";

type Plan = [size: number, marks: string];

/** For each number: a size, and each mark's colour and place. */
const DOTS: Record<number, Plan> = {
  2: [13.5, "g30,23 b30,57"],
  3: [11, "b16,17 r30,40 g44,63"],
  4: [11, "b17,23 g43,23 g17,57 b43,57"],
  5: [10, "b16,18 g44,18 r30,40 g16,62 b44,62"],
  6: [9.5, "g19,15 g41,15 r19,44 r41,44 r19,65 r41,65"],
  7: [8, "g13,12 g30,19 g47,26 r20,49 r40,49 r20,67 r40,67"],
  8: [8.2, "b20,13 b40,13 b20,31 b40,31 b20,49 b40,49 b20,67 b40,67"],
  9: [8.2, "b12,17 b30,17 b48,17 r12,40 r30,40 r48,40 g12,63 g30,63 g48,63"],
};
const CANES: Record<number, Plan> = {
  2: [31, "g30,22 g30,58"],
  3: [31, "g30,22 g17,58 g43,58"],
  4: [31, "g18,22 g42,22 g18,58 g42,58"],
  5: [31, "g13,22 g47,22 r30,40 g13,58 g47,58"],
  6: [31, "g13,22 g30,22 g47,22 g13,58 g30,58 g47,58"],
  7: [21, "r30,16 g13,40 g30,40 g47,40 g13,64 g30,64 g47,64"],
  8: [31, "g10,21 g50,21 g10,59 g50,59"],
  9: [21, "g13,16 r30,16 g47,16 g13,40 r30,40 g47,40 g13,64 r30,64 g47,64"],
};

const disc = (x: number, y: number, radius: number, colour: string): Art => [
  dot(x, y, radius, colour),
  wire(oval(x, y, radius * 0.6), radius * 0.17, SHELL),
  dot(x, y, radius * 0.17, SHELL),
];

function cane(x: number, y: number, length: number, colour: string): Art {
  const [top, foot] = [y - length / 2, y + length / 2];
  const joints = [top + 2.5, foot - 2.5, ...(length > 25 ? [y] : [])].map((at) => `M${x - 3.2} ${at}h6.4`);
  return [
    wire(`M${x} ${top + 4}V${foot - 4}`, 7.4, colour),
    wire(joints.join(""), 4.4, colour),
    wire(`M${x} ${top + 5.5}V${foot - 5.5}`, 1, SHELL),
  ];
}

const laid = ([size, marks]: Plan, mark: typeof disc): Art =>
  marks.split(" ").map((spot) => {
    const [x = 0, y = 0] = spot.slice(1).split(",").map(Number);
    return mark(x, y, size, HUES[spot.charAt(0)] ?? GREEN);
  });

const wheel = (): Art => [
  dot(30, 40, 25, GREEN),
  dot(30, 40, 21, SHELL),
  times(12, (petal) => place(30, 40, 1, fill(oval(0, -15.5, 3.1, 4.6), BLUE), petal * 30)),
  disc(30, 40, 10, RED),
];

const bird = (): Art => [
  line("M33 44Q48 54 52 76M31 46Q38 60 37 77", 8.5, GREEN),
  line("M33 45Q44 58 45 78", 5, RED),
  line("M33 42Q52 44 56 62", 6, BLUE),
  wire("M22 48 19 60M28 49 26 60", 1.8, RED),
  wire("M6 63 29 60", 4, GREEN),
  fill("M13 17C13 8 26 8 26 17C26 24 38 26 41 46C30 54 12 50 12 36C12 28 16 25 13 17Z", GREEN),
  fill("M14 27Q9 42 22 49Q17 38 19 28ZM14 14 4 18 15 20Z", RED),
  fill("M24 31Q34 16 55 15Q52 34 35 43Q24 41 24 31Z", BLUE),
  wire("M29 32Q38 23 48 20M32 37Q41 32 46 26", 1.3, SHELL),
  line("M19 11Q20 4 27 3M21 11Q27 6 33 9", 3.6, RED),
  dot(19, 16, 2.4, SHELL),
  dot(18.6, 16, 1.1),
];

export function faceOf(tile: Tile): Art {
  const number = numberOf(tile);
  if (suitOf(tile) === "m") {
    return [
      { matrix: [0.42, 0, 0, 0.33, 9, 3], art: line(NUMERALS[number - 1] ?? "", 16, "#13224a", "bone") },
      { matrix: [0.47, 0, 0, 0.39, 6.5, 39], art: line(TEN_THOUSAND, 9.5, RED, "bone") },
    ];
  }
  if (number === 1) return suitOf(tile) === "p" ? wheel() : bird();
  if (suitOf(tile) === "p") return laid(DOTS[number] as Plan, disc);
  return [
    number === 8 ? wire("M13 31 30 13 47 31M13 49 30 67 47 49", 6, GREEN) : [],
    laid(CANES[number] as Plan, cane),
  ];
}
