import { INK } from "./art";
import { line } from "./strokes";

/** The traditional characters that the brush font lacks, stroke by stroke in a box of 100 by 100. */
const STROKES = {
  車: "M24 20 76 16M26 33 32 63M27 35 74 31M74 30 68 61M32 48 68 45M31 61 69 58M6 78 94 73M50 2V100",
  馬: "M30 9 29 61M30 13 77 9M31 28 72 25M31 43 72 40M52 12V57M27 60 87 56M86 55Q86 84 75 96L64 89M17 71 9 91M30 72 34 87M45 70 50 84M60 67 67 79",
  將: "M33 4V98M13 17 15 43M14 42 32 39M3 61 32 56M19 59Q18 78 6 91M65 3Q58 20 44 30M61 16 86 13M85 13Q73 42 46 53M58 24 67 31M50 34 58 42M42 63 98 58M78 45V95L65 88M52 70 61 82",
  帥: "M30 3 19 21M13 21V86M14 25 40 21M40 20 36 45M14 45 38 43M14 61 41 57M41 56 37 81M14 82 39 79M54 29V73M54 33 92 29M91 28 89 69 80 63M72 2V100",
};

export type Character = keyof typeof STROKES;

export const isDrawn = (face: string): face is Character => face in STROKES;

/** As path data, for the page to fill like any lettering. */
export const outlineOf = (character: Character): string => line(STROKES[character], 11, INK, "bone").d;
