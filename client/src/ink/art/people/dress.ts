/** What the busts wear and hold. */
import {
  type Art,
  across,
  BRONZE,
  down,
  fill,
  GOLD,
  INK,
  type Paint,
  place,
  SHELL,
  times,
  wire,
  within,
} from "../art";
import { dry, line, wash } from "../strokes";
import { SKIN } from "./head";

export type Facing = "left" | "right";
/** Drawn facing right in any case, and told whether it will be mirrored. */
export type Bust = (facing: Facing) => Art;

/** The wearer's left lapel always lies on top (右衽), so a bust that will be mirrored takes the other collar. */
export function robe(facing: Facing, light: string, dark: string, trim: string, fold = INK): Art {
  const body =
    "M77 131C68 142 50 145 37 155C20 169 14 220 6 270H174C170 216 164 180 147 163C136 153 117 150 112 143Q119 158 112 174Q84 154 77 131Z";
  const lapel = (d: string, under: string) => [
    line(under, 8, "#8d8470", "flat"),
    line(under, 7, SHELL, "flat"),
    line(d, 13, GOLD, "sleeve"),
    line(d, 11, trim, "sleeve"),
  ];
  const collar =
    facing === "left"
      ? [
          lapel("M112 142C125 152 126 168 120 190", "M109.5 140C121 150 121 166 115 184"),
          lapel("M76 130C80 156 118 180 146 270", "M79 128C85 152 122 176 150 266"),
        ]
      : [
          lapel("M76 130C78 152 96 168 112 190", "M79 128C83 148 99 162 113 182"),
          lapel("M112 142C136 164 112 206 80 270", "M109.5 140C128 160 108 200 76 266"),
        ];
  return [
    wash(body, down(light, dark)),
    within(body, [
      dry("M72 138C36 150 24 190 14 270", 24, INK, "leaf", 0.3, 0.4),
      dry("M58 166C72 194 70 226 62 270", 18, fold, "leaf", 0.1, 0.2),
    ]),
    line(
      "M76 133C66 143 48 145 36 156C20 171 14 220 7 266M118 149C130 154 140 156 148 164C164 182 170 218 173 266",
      2.6,
    ),
    line(
      "M54 164C68 186 68 220 60 262M38 190C44 208 42 232 36 260M146 184Q152 214 150 254",
      1.8,
      fold,
      "leaf",
      0.6,
    ),
    collar,
  ];
}

/** A hand that closes on something at (x, y), and its sleeve. */
export const grip = (x: number, y: number, light: string, dark: string, cuff: string): Art =>
  place(x, y, 1, [
    wash("M-10-6 0 16Q-4 48-22 70H-92Q-70 16-10-6Z", down(light, dark)),
    line("M-10-6Q-66 14-90 66M0 16Q-4 46-20 68M-16 12Q-40 30-50 62", 1.8, INK, "leaf", 0.7),
    fill("M-9-3Q-4-11 4-10Q11-9 10-4Q13 0 10 3Q11 8 7 9Q4 13-3 11Z", SKIN),
    wire(
      "M-9-3Q-4-11 4-10Q11-9 10-4Q13 0 10 3Q11 8 7 9Q4 13-3 11M10-4 2-4M10 3 2 1.5M7 9 1 6.5",
      0.7,
      "#5b4032",
    ),
    line("M-12-7Q-9 6-1 18", 9, GOLD, "bone"),
    line("M-12-7Q-9 6-1 18", 6.5, cuff, "bone"),
  ]);

export const hilt = (x: number, y: number, turn: number): Art =>
  place(
    x,
    y,
    1,
    [
      line("M0 4V90", 9, INK, "bone"),
      fill("M-3-34H3V0H-3Z"),
      wire("M-3-27 3-24M-3-20 3-17M-3-13 3-10", 1, GOLD),
      fill("M-11 3Q-11-4-4-3L0-6 4-3Q11-4 11 3L4 2 0 7-4 2ZM-5-34Q0-44 5-34Z", BRONZE),
    ],
    turn,
  );

export const strawHat = (): Art => [
  fill("M34 82Q100 70 172 78Q110 96 34 82Z", INK),
  wash("M28 81Q72 62 99 34Q130 60 178 77Q104 86 28 81Z", across("#23252a", "#3a3833", "#9a8355")),
  dry("M99 36Q76 62 38 80M99 36Q92 60 72 82", 12, INK, "sleeve", 0.5, 0.7),
  line(
    times(8, (i) => `M99 37Q${92 + i * 5.5} 60 ${72 + i * 13.5} ${82 - i * 0.6}`).join(""),
    0.9,
    GOLD,
    "leaf",
    0.7,
  ),
  line("M24 81Q104 89 182 76", 3.4),
  line("M99 34Q130 60 178 76", 1.8),
  fill("M94 39 99 29 104 39Z"),
];

export const foldingFan = (colour: Paint, ribs: string): Art => [
  wash("M0 0-52-42C-26-74 22-76 50-45Z", colour),
  fill("M0 0-20-16Q-1-36 19-17Z", INK, 0.5),
  times(11, (i) =>
    place(0, 0, 1, wire("M0 5V-66", i % 10 ? 0.6 : 2.4, ribs, i % 10 ? 0.6 : 1), -51 + i * 9.9),
  ),
];
