/** The women of the hall. */
import {
  across,
  BRONZE,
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
import { blossom } from "../ornaments";
import { dry, line, wash } from "../strokes";
import { type Bust, grip, hilt, robe } from "./dress";
import { CROP, EAR, GLINT, HAIR, head } from "./head";

/** 女侠, with her hair tied high. */
export const heroine: Bust = (facing) => [
  dry("M78 44C50 18 34 56 36 88S24 140 0 158M76 46C52 36 52 76 50 106S44 150 26 176", 24, HAIR, "leaf", 0.5),
  line("M70 36C40 20 30 70 22 98S6 124-2 128M58 60C58 100 64 130 50 164", 1.3, HAIR),
  head("woman", "bright"),
  fill("M120 68C116 48 92 42 77 54C62 68 66 98 82 118Q87 112 90 104L97 95C101 84 104 73 120 68Z", HAIR),
  EAR,
  line("M114 62Q98 52 82 52M104 72Q92 58 80 56M95 88Q82 72 78 58", 0.7, GLINT),
  place(5, 3, 0.96, robe(facing, "#cf3d2a", "#7d1a15", INK)),
  line("M102 76C99 98 102 116 94 140", 2.2, HAIR),
  fill("M106 52C120 55 125 66 121.5 79Q119 72 115 70Q106 74 100 88Z", HAIR),
  line("M68 36C46 36 44 70 40 104M66 44C54 52 52 84 48 116M56 36C40 46 36 70 33 92", 0.7, GLINT),
  wire("M93 107V116", 0.6, BRONZE),
  dot(93, 118, 2, MALACHITE),
  line("M82 42 73 55", 9, FLAME, "bone"),
  line("M76 46C60 46 56 22 26 26M76 50C66 70 72 90 58 110", 4.5, FLAME),
  line("M94 34 66 62", 2.2, GOLD, "bone"),
  (
    [
      [44, 186],
      [58, 170],
      [36, 214],
    ] as const
  ).map(([x, y], i) => blossom(x, y, 3.4 - i * 0.5, GOLD, CINNABAR)),
  line("M166 128C186 132 178 160 194 178", 4, FLAME),
  hilt(158, 166, 12),
  line("M145 226 136 270", 8, INK, "flat"),
  grip(153, 192, "#d9452f", "#8a1c14", INK),
];

/** 夫人, with a round fan. */
export const lady: Bust = (facing) => [
  dry("M78 96C60 130 60 170 34 214", 24, HAIR, "leaf", 0.5),
  head("woman", "lowered"),
  fill(
    "M121 69C122 50 104 42 90 45C70 44 58 64 62 86C62 104 72 118 84 120Q92 114 96 103C102 96 100 78 121 69Z",
    HAIR,
  ),
  line("M96 52C112 24 92 8 78 18S72 48 84 54M80 56C60 26 36 40 46 58S66 72 74 68", 15, HAIR, "bone"),
  fill(oval(86, 34, 12, 16), HAIR),
  line(
    "M116 63Q96 52 76 62M104 74Q88 66 70 78M96 92Q82 86 70 96M96 40Q100 20 86 18M62 42Q46 42 52 56",
    0.7,
    GLINT,
  ),
  place(5, 4, 0.96, robe(facing, "#eee6d2", "#7fb3a2", CINNABAR, "#1d4f48")),
  line("M98 98C100 112 98 124 92 138", 1.6, HAIR),
  line("M84 62 34 66M84 54 124 30", 2.4, GOLD, "bone"),
  wire("M36 66V98M42 66V90M93 108V119", 0.7, BRONZE),
  times(4, (i) => dot(36, 74 + i * 8, 1.7, i > 2 ? FLAME : GOLD)),
  dot(42, 91, 2, FLAME),
  dot(93, 120, 2.2, MALACHITE),
  blossom(100, 52, 6.5, FLAME),
  blossom(86, 58, 4, "#f2b3a0"),
  blossom(111, 52, 3, GOLD, FLAME),
  line("M120.5 73v6", 2.2, FLAME),
  line("M56 148C36 180 62 214 44 268", 13, "#e2694c", "sleeve", 0.9),
  line("M149 180 142 226", 3, INK, "bone"),
  grip(145, 206, "#e4e6d0", "#7fb3a2", CINNABAR),
  dot(152, 160, 27, BRONZE),
  dot(152, 160, 25.5, "#fbf3dd"),
  line("M134 176Q148 166 150 156T168 144M150 158Q160 162 170 160", 2.2, INK, "nail"),
  blossom(150, 151, 2.6, FLAME),
  blossom(163, 163, 2.2, FLAME),
  blossom(164, 145, 2, FLAME),
];

/** 飞霜, behind a veil. */
export const veiled: Bust = (facing) => [
  dry("M80 90C66 130 66 160 46 200", 24, HAIR, "leaf", 0.5),
  head("woman", "lowered"),
  fill(CROP, HAIR),
  place(5, 4, 0.96, robe(facing, "#3f7fae", "#173f66", SHELL)),
  line("M100 80C100 100 102 118 94 140", 3, HAIR),
  fill(
    "M44 74C40 110 26 150-4 190Q40 206 76 196C92 160 98 116 98 72Z",
    down("#ffffffdd", "#ffffff99", "#ffffff22"),
  ),
  fill(
    "M134 70C136 110 134 150 122 196Q150 196 166 180C160 140 160 104 160 70Z",
    down("#ffffffdd", "#ffffff99", "#ffffff22"),
  ),
  fill("M98 72H134C136 110 134 150 122 196H76Q98 140 98 72Z", down("#ffffff44", "#ffffff00")),
  line(
    "M44 76C40 110 26 150-4 190M62 76C60 120 50 160 28 198M82 76C82 120 74 164 58 198M160 72C160 104 160 140 166 180M146 72C148 110 148 150 142 192",
    1.1,
    "#4a6274",
    "leaf",
    0.8,
  ),
  wash("M38 76Q66 66 80 60Q84 42 100 42T122 58Q140 64 166 70Q104 80 38 76Z", across(INK, "#4b4a48")),
  line("M34 76Q104 81 170 69", 3),
  line("M80 60Q102 64 122 58", 4, FLAME, "bone"),
  line("M80 60C62 44 50 62 24 46", 4, FLAME),
];

const DRAWN_BACK = "M120 68C116 48 92 42 77 54C62 68 66 98 82 118Q87 112 90 104L97 95C101 84 104 73 120 68Z";

/** 刺客, masked, with a dagger. */
export const assassin: Bust = (facing) => [
  dry("M76 52C46 40 44 84 36 110S16 140 0 146", 20, HAIR, "leaf", 0.5),
  head("woman", "keen"),
  fill(DRAWN_BACK, HAIR),
  EAR,
  fill(oval(76, 48, 13, 12), HAIR),
  line("M114 62Q98 52 84 54M104 72Q92 60 82 58", 0.7, GLINT),
  line("M98 30 54 62M92 26 62 70", 2.2, "#cfd8e0", "nail"),
  place(5, 3, 0.96, robe(facing, "#4a3466", "#1c1430", INK, "#b9a4dc")),
  dry("M84 112C60 104 50 132 10 122M84 116C66 130 58 158 22 170", 12, "#6b4a96", "leaf", 0.55),
  wash("M84 104Q106 104 126 97L132 104Q126 126 118 150Q98 140 82 120Z", down("#7b58a8", "#3a2858")),
  line("M88 110Q108 114 127 108M90 120Q104 128 122 126", 1.2, INK),
  line("M104 72C101 84 102 94 100 104", 2.2, HAIR),
  fill("M152 178 172 112Q176 150 161 181Z", across("#ffffff", "#8fa3b4")),
  wire("M152 178 172 112Q176 150 161 181", 0.9),
  line("M146 177 167 184", 4.5, BRONZE, "bone"),
  grip(153, 194, "#4a3466", "#1c1430", INK),
];

/** 少女, with her hair in two buns and a spray of peach. */
export const girl: Bust = (facing) => [
  fill(oval(108, 44, 13, 13), HAIR),
  dry("M76 100C68 124 74 146 60 176", 13, HAIR, "leaf", 0.6),
  head("woman", "bright"),
  fill(DRAWN_BACK, HAIR),
  EAR,
  fill(oval(72, 50, 16, 16), HAIR),
  fill("M104 50C120 52 127 66 124 81Q112 76 100 86Z", HAIR),
  line("M62 50Q68 38 80 42M114 62Q102 52 90 54", 0.7, GLINT),
  place(12, 12, 0.9, robe(facing, "#f8d2c4", "#e0808a", "#4f9c84", "#8a2c3c")),
  line("M70 64C52 72 58 96 42 110M74 66C66 84 72 100 64 118", 4, FLAME),
  blossom(80, 62, 4.6, "#f2909a", SHELL),
  blossom(104, 53, 3, SHELL, FLAME),
  line("M148 206Q152 160 176 122M158 160Q172 156 184 160", 3.4, "#4a2c1a", "nail"),
  blossom(174, 126, 4.4, "#ee7f90"),
  blossom(160, 146, 5.2, "#f6aab2"),
  blossom(180, 160, 4, "#ee7f90"),
  grip(148, 204, "#f8d2c4", "#e0808a", "#4f9c84"),
];

/** 贵妃, under a phoenix crown. */
export const consort: Bust = (facing) => [
  fill(oval(66, 104, 17, 22), HAIR),
  head("woman", "lowered"),
  fill(DRAWN_BACK, HAIR),
  fill(oval(88, 42, 25, 20), HAIR),
  EAR,
  place(0, 0, 1, robe(facing, "#f6d068", "#c9781e", CINNABAR, "#8a1c14")),
  wash(
    "M74 136C52 146 32 150 26 178Q40 196 56 184Q72 202 88 184Q100 188 104 176Q82 158 74 136Z",
    down("#2f8fa0", "#174a6a"),
  ),
  line("M26 178Q40 196 56 184Q72 202 88 184Q100 188 104 176", 3, GOLD, "bone"),
  [32, 44, 64, 76, 92].map((x) => [wire(`M${x} 190v20`, 0.7, CINNABAR), dot(x, 211, 2.2, SHELL)]),
  times(7, (n) =>
    place(
      92,
      56,
      1,
      [line("M0 0Q-5-24 0-48", 11, GOLD), dot(-1.5, -34, 3, n % 2 ? FLAME : "#2f8fa0")],
      n * 19 - 78,
    ),
  ),
  line("M66 70Q92 50 120 63", 7, GOLD, "bone"),
  line("M104 54Q122 46 124 36Q130 32 138 40", 5, GOLD, "nail"),
  [138, 52, 58].map((x) =>
    times(6, (n) => dot(x, (x > 100 ? 44 : 66) + n * 6.5, 1.9, n > 4 ? FLAME : SHELL)),
  ),
  blossom(80, 70, 8, "#e8506a"),
  blossom(80, 70, 4, "#f8b0b8"),
  line("M120.5 73v6", 2.2, FLAME),
  wire("M93 107V118", 0.7, BRONZE),
  dot(93, 120, 2.6, SHELL),
];
