/** The men of books and temples. */
import {
  AZURITE,
  CINNABAR,
  dot,
  down,
  FLAME,
  fill,
  GOLD,
  INK,
  MALACHITE,
  oval,
  place,
  SHELL,
  times,
  wire,
} from "../art";
import { dry, line, wash } from "../strokes";
import { trace } from "../trace";
import { type Bust, foldingFan, grip, robe } from "./dress";
import { CROP, EAR, GLINT, HAIR, head } from "./head";

const SNOW = "#f3f0e6";

/** 僧人, with his beads. */
export const monk: Bust = (facing) => [
  head("man", "lowered"),
  fill("M116 58C96 42 66 56 68 88Q70 104 78 114Q88 100 98 90Q100 68 116 58Z", "#56657a", 0.22),
  line("M120 63C104 42 66 50 68 88Q70 102 78 113Q80 124 76 132", 2.2, INK, "bone"),
  place(-9.2, -9, 1.1, EAR),
  line("M124 85Q113 79 102 84", 2.8),
  times(3, (i) => dot(108 - i * 7, 60 - i * 1.2, 1.2, CINNABAR)),
  robe(facing, "#dba04a", "#9a5a1e", "#5d3415"),
  wash("M126 152Q146 158 154 174Q130 240 84 270H22Q104 226 126 152Z", down(FLAME, "#8a1c14")),
  wire(
    "M126 152Q104 226 22 270M154 174Q130 240 84 270M140 162Q118 232 54 270M104 206l26 14M82 230l26 18",
    1,
    GOLD,
  ),
  trace("M72 136C74 168 110 200 128 188S126 152 116 144", 9.5)
    .flat()
    .map((p) => [dot(p.x, p.y, 4.8, "#2a1a14"), dot(p.x + 1.3, p.y - 1.5, 1.1, GOLD, 0.7)]),
];

/** 老翁, white-bearded. */
export const hermit: Bust = (facing) => [
  dry("M78 76C60 100 66 126 40 152", 24, "#d5d6cd", "leaf", 0.6),
  line("M68 82C58 104 58 124 38 146M72 100Q68 126 52 144", 1, "#565c63"),
  head("man", "smiling"),
  fill(CROP, "#e2e1d8"),
  fill(oval(86, 40, 12, 11), "#e2e1d8"),
  EAR,
  line(
    "M119 63C112 48 92 44 78 54C62 66 62 96 78 120M76 48C68 28 98 20 98 46M112 62Q98 52 88 52M100 76Q90 64 86 54M88 88Q76 72 82 54M80 104Q68 84 76 60",
    1.3,
    "#4b5158",
  ),
  line("M78 51 97 47", 5, INK, "bone"),
  line("M56 46 118 32", 3, CINNABAR, "nail"),
  robe(facing, "#5f8f8a", "#234a4c", INK),
  line("M99 106C100 136 128 150 124 200M116 120C134 140 142 170 128 214", 22, SNOW),
  line("M128 109C118 110 114 122 112 138M128 109Q137 116 136 134M125 84C112 76 102 84 98 106", 5.5, SHELL),
  line(
    "M99 108C98 134 116 150 120 190M108 126C114 146 130 166 126 206M120 126C130 146 136 170 130 204M126 120C140 144 144 176 130 212M127 108C116 110 112 122 111 138M125 82C111 74 100 84 97 106M124 87C112 81 104 88 99 104M126 113Q118 118 114 136",
    0.9,
    "#565c63",
  ),
];

/** 书生, with a painted fan. */
export const scholar: Bust = (facing) => [
  line("M72 66C48 70 52 110 18 120M72 70C60 96 62 126 36 148", 8, "#1b2c44"),
  head("man", "bright"),
  fill(CROP, HAIR),
  EAR,
  robe(facing, "#f3eedf", "#b7c3c6", AZURITE, "#33465c"),
  wash("M66 82 66 40Q84 22 108 30L122 68Q94 66 66 82Z", down("#2c4a6e", "#12213a")),
  line("M65 82Q94 66 123 69M108 30Q92 44 88 70", 2.4),
  fill("M108 56h8l2 8h-9Z", "#9fd3bd"),
  place(
    146,
    206,
    0.86,
    [foldingFan(SHELL, INK), dot(16, -46, 6, FLAME), line("M-36-34-20-52-8-38 0-44 14-32", 3.5)],
    12,
  ),
  grip(146, 208, "#f3eedf", "#b7c3c6", AZURITE),
];

/** 道长, with a horsehair whisk. */
export const priest: Bust = (facing) => [
  dry("M78 84C68 112 70 140 52 170", 20, HAIR, "leaf", 0.5),
  head("man", "lowered"),
  fill(CROP, HAIR),
  EAR,
  fill(oval(88, 42, 11, 12), HAIR),
  line("M112 62Q98 52 88 52M100 76Q90 64 86 54", 0.7, GLINT),
  fill("M74 44Q70 28 76 18Q84 24 88 12Q94 22 102 18Q106 30 102 42Q88 38 74 44Z", down("#bfe3cf", MALACHITE)),
  line("M58 40 120 30", 2.8, GOLD, "nail"),
  robe(facing, "#7f9fc0", "#33507a", INK),
  place(52, 204, 1, [
    dot(0, 0, 16, INK),
    fill("M0-15C20-15 20 15 0 15C-10 15-10 0 0 0S10-15 0-15Z", SHELL),
    dot(0, -7.5, 2.2, SHELL),
    dot(0, 7.5, 2.2, INK),
  ]),
  line("M124 85Q113 79 100 86", 3),
  line("M128 109C120 110 117 120 116 138M128 109Q134 116 133 134", 2.4, HAIR),
  dry("M121 126C128 140 128 158 122 180", 10, HAIR, "nail", 0.6),
  line("M146 222 164 142", 4.5, "#5a3510", "bone"),
  dry("M164 144C170 120 194 132 188 170S190 214 184 236", 17, SHELL, "leaf", 0.6),
  line("M165 141C172 124 190 134 185 170S186 206 182 228M170 134C186 124 196 144 192 176", 0.9, "#565c63"),
  grip(150, 204, "#7f9fc0", "#33507a", INK),
];
