/** The rich and the mighty. */
import {
  across,
  BRONZE,
  CINNABAR,
  dot,
  down,
  FLAME,
  fill,
  GOLD,
  glow,
  INK,
  MALACHITE,
  oval,
  place,
  SHELL,
  times,
  wire,
} from "../art";
import { dry, line, wash } from "../strokes";
import { type Bust, foldingFan, grip, robe } from "./dress";
import { CROP, EAR, EYES, GLINT, HAIR, head, PROFILE, SKIN } from "./head";

/** 帝王, under a beaded crown. */
export const king: Bust = (facing) => [
  head("man", "keen"),
  fill(CROP, HAIR),
  EAR,
  place(-7, -6, 1.06, robe(facing, "#2b2a2c", "#101114", CINNABAR, GOLD)),
  [44, 34, 66].map((x, i) =>
    place(
      x,
      176 + i * 27,
      0.85,
      line("M-12 6C-18-6-2-12 2-4S-6 4-6-1M2-4C8-14 22-4 12 4Q22 2 28 6", 2.2, GOLD),
    ),
  ),
  dry(
    "M99 104C102 134 124 142 122 186M118 124C130 140 134 160 126 196M108 124C116 146 118 160 112 180",
    15,
    HAIR,
    "leaf",
    0.55,
  ),
  line("M128 109C120 110 116 118 114 132M128 109Q135 114 134 128", 3.2, HAIR),
  fill("M72 70 80 34H112L120 66Q96 60 72 70Z"),
  line("M70 72Q96 58 121 66", 6, BRONZE, "bone"),
  line("M56 54 132 48", 2.6, GOLD, "bone"),
  dot(104, 63, 3, FLAME),
  fill("M44 27 150 33 150 39 44 33Z"),
  wire("M44 33 150 39", 1.4, GOLD),
  [46, 52, 58, 136, 142, 148].map((x) => [
    wire(`M${x} 36v38`, 0.5, BRONZE),
    times(5, (i) => dot(x, 38 + x / 18 + i * 7.5, 1.9, [FLAME, BRONZE, MALACHITE][i % 3])),
  ]),
  line("M86 54C80 86 84 110 92 136", 1.6, FLAME, "bone"),
];

/** 财主, with coins on his hat. */
export const landlord: Bust = (facing) => [
  fill(
    `${PROFILE.plump}C118 150 116 154 114 158L122 196 66 152C72 136 70 122 70 110C60 92 66 52 98 52Z`,
    across("#e3c6a2", SKIN, SKIN),
  ),
  wire(PROFILE.plump, 0.9, "#3a2a24"),
  dot(110, 107, 15, glow("#e4604c99", "#e4604c00")),
  EYES.smiling,
  line("M122 138Q100 140 92 120M130 106Q126 103 125 107", 1.2, "#3a2a24"),
  fill("M129 116Q122 118 114 113Q118 126 128 122Z", "#7a1710"),
  fill("M129 116Q122 118 115 114Q121 121 128.5 118.6Z", SHELL),
  fill(
    "M119 63C112 48 92 44 76 54C60 66 60 96 72 116Q84 112 89 104L97 96Q103 92 101 80Q106 68 119 63Z",
    HAIR,
  ),
  place(-26, -22, 1.25, EAR),
  place(-20, -22, 1.19, robe(facing, "#d8412b", "#8a1c14", "#1c1614", "#3a0a06")),
  [
    line("M120 138C138 146 134 168 122 182", 19, "#3c2416", "bone"),
    line("M68 122C70 148 106 150 124 180", 24, "#4a2c1a", "bone"),
  ],
  dry("M66 122C70 148 106 150 124 178M124 140C138 150 132 166 126 176", 13, "#a8784a", "leaf", 0, 0.7),
  (
    [
      [36, 196],
      [76, 206],
      [52, 234],
      [50, 170],
    ] as const
  ).map(([x, y]) => wire(`${oval(x, y, 8)}M${x - 2.5} ${y - 2.5}h5v5h-5Z`, 1.2, GOLD, 0.9)),
  line("M130 110C122 108 116 114 110 112S104 106 106 104M130 110C136 112 140 116 144 110", 4, HAIR),
  line("M126 131Q133 138 130 150", 6, HAIR),
  line("M124 84Q114 75 102 84", 3.4),
  line("M72 66 34 60M120 62 156 54", 4, INK, "bone"),
  (
    [
      [22, 58, 10],
      [168, 51, -13],
    ] as const
  ).map(([x, y, turn]) =>
    place(
      x,
      y,
      1,
      [fill(oval(0, 0, 18, 13), GOLD), wire(oval(0, 0, 18, 13), 2.6), fill("M-4-4H4V4H-4Z")],
      turn,
    ),
  ),
  wash(
    "M67 84C60 62 62 46 66 32Q82 16 100 28L103 42C118 44 124 56 124 72Q96 70 67 84Z",
    down("#2d2f36", INK),
  ),
  line("M66 84Q94 68 125 72", 7, GOLD, "bone"),
  line("M103 42Q86 40 72 52M72 32Q84 22 96 29", 1.2, GLINT),
  dot(114, 70, 5.5, BRONZE),
  dot(114, 70, 4, MALACHITE),
  place(
    146,
    214,
    0.92,
    [
      foldingFan(down("#f6dc92", "#d3a24a"), "#4a2c12"),
      line("M-34-40Q-20-58-10-42T10-50 34-42", 3, CINNABAR),
    ],
    16,
  ),
  grip(146, 214, "#c9372a", "#8a1c14", INK),
];
