/** The men of the sword. */
import {
  across,
  BRONZE,
  box,
  CINNABAR,
  dot,
  down,
  FLAME,
  fill,
  GILT,
  GOLD,
  INK,
  MALACHITE,
  place,
  SHELL,
  times,
  wire,
  within,
} from "../art";
import { dry, line, wash } from "../strokes";
import { type Bust, grip, hilt, robe, strawHat } from "./dress";
import { CROP, EAR, HAIR, head } from "./head";

/** 剑客, in a straw hat and a red scarf. */
export const swordsman: Bust = (facing) => [
  hilt(48, 136, -32),
  dry("M80 84C62 100 56 122 14 126M78 92C68 116 52 138 22 148", 17, HAIR),
  head("man", "keen"),
  fill(CROP, HAIR),
  EAR,
  robe(facing, "#39465a", "#141b27", "#1b222e", "#9aa7b8"),
  dry("M84 136C58 128 44 166-6 150M82 142C56 150 46 186 2 186", 17, FLAME, "leaf", 0.55),
  wash("M77 122Q94 138 112 136Q122 146 118 160Q92 160 70 138Z", down(FLAME, CINNABAR)),
  line("M77 130Q96 146 116 144M80 141Q98 154 116 153", 1.3, "#6d160f"),
  line("M103 80C106 98 101 118 92 136M106 80C108 96 108 108 103 122", 1.8, HAIR),
  place(0, -3, 1, strawHat()),
];

/** 丐侠, with a bamboo staff and a gourd. */
export const beggar: Bust = (facing) => [
  dry(
    "M104 54C80 26 56 50 26 44M86 56C60 56 52 86 14 88M78 80C62 104 54 124 24 134",
    26,
    "#2b2824",
    "leaf",
    0.4,
  ),
  head("man", "smiling"),
  fill(CROP, "#2b2824"),
  EAR,
  dry("M84 52C96 34 112 42 132 40M96 54C108 46 120 54 134 60", 12, "#2b2824"),
  robe(facing, "#a08a62", "#574630", "#3a2e20"),
  place(
    52,
    196,
    1,
    [
      fill(box(-13, -12, 26, 24, 2), "#4f7684"),
      wire("M-16-6h6M-16 5h6M10-5h6M10 6h6M-4-15v6M3 9v6", 1.2, SHELL),
    ],
    -12,
  ),
  line("M124 85Q113 79 102 85", 3.4),
  dry("M100 108C102 128 112 136 126 140M128 109C120 110 117 114 115 122", 8, "#2b2824", "leaf", 0.2, 0.85),
  line("M67 82Q92 64 122 70", 8, MALACHITE, "bone"),
  dry("M68 82C52 88 50 108 30 112", 8, MALACHITE, "leaf", 0.6),
  wire("M166 62 148 270", 6, "#4f8a3c"),
  wire("M160 88h8M157 124h8M154 160h8", 2.4, "#23481c"),
  line("M164 88Q178 72 194 74M164 88Q180 86 190 96", 6, "#4f8a3c"),
  wire("M161 124Q174 122 176 136", 1.4, FLAME),
  dot(176, 143, 8, down("#f0b24c", "#c9782a")),
  dot(177, 162, 13.5, down("#f0b24c", "#a85a1c")),
  wire("M170 150h13", 2.4, FLAME),
  grip(154, 196, "#a08a62", "#574630", "#3a2e20"),
];

const PAULDRON = "M66 146C40 146 20 164 16 206Q48 224 82 204C86 180 82 158 66 146Z";

/** 将军, in scale armour under a red plume. */
export const general: Bust = (facing) => [
  dry("M92 30C70 2 40 20 30 52S14 78 0 84M90 30C66 22 56 54 40 84", 22, FLAME, "leaf", 0.5),
  head("man", "keen"),
  place(-7, -6, 1.06, robe(facing, "#b8301f", "#6a140f", INK)),
  within(PAULDRON, [
    wash(PAULDRON, down("#d9b05c", "#7a5420")),
    times(6, (row) =>
      wire(
        times(8, (n) => `M${10 + n * 12 + (row % 2) * 6} ${158 + row * 11}q6 12 12 0`).join(""),
        1.2,
        "#3a2410",
      ),
    ),
  ]),
  wire(PAULDRON, 3.4, INK),
  wire(PAULDRON, 1.4, GOLD),
  dot(136, 208, 17, INK),
  dot(136, 208, 15, GILT),
  dot(136, 208, 9, down("#fffbe6", "#c99a44")),
  line("M128 109C120 110 116 116 115 126M128 109Q134 113 133 122", 3.2, HAIR),
  dry("M120 126C126 134 126 144 121 156", 10, HAIR, "nail", 0.6),
  wash("M66 76 100 78Q104 108 92 132Q70 140 52 128Q66 106 66 76Z", down("#4a5563", "#1d232c")),
  wire("M64 96Q82 102 101 96M60 112Q80 120 98 113", 1.2, GOLD),
  wash("M64 82C60 50 78 38 94 38S126 50 127 77Q96 70 64 82Z", across("#39424e", "#8793a0", "#56616e")),
  line("M62 83Q96 69 131 78", 7, GOLD, "bone"),
  line("M94 38Q104 52 104 72", 3, GOLD, "bone"),
  line("M94 40 92 16", 6, GOLD, "nail"),
  line("M92 90Q76 78 66 56M92 90Q74 86 60 72M92 90Q78 94 62 88", 7, GOLD),
  dot(92, 90, 5.5, BRONZE),
  dot(92, 90, 3.4, FLAME),
];

/** 好汉, bearded, with a broadsword on his back. */
export const outlaw: Bust = (facing) => [
  hilt(46, 140, -26),
  line("M30 104C10 104 16 130 0 146", 5, FLAME),
  head("man", "keen"),
  fill(CROP, HAIR),
  EAR,
  place(-16, -12, 1.14, robe(facing, "#4d7a4a", "#1f3a26", "#2a1c12")),
  line("M44 150C80 180 120 220 150 270", 11, "#5a3a1c", "flat"),
  dot(92, 196, 6, GILT),
  fill("M97 100Q102 116 116 120L126 121Q136 134 124 148Q98 150 94 118Z", HAIR),
  dry(
    "M98 110Q92 132 84 142M104 122Q102 144 98 158M114 126Q118 146 114 162M122 124Q132 136 138 150",
    15,
    HAIR,
    "leaf",
    0.4,
  ),
  line("M129 109C120 108 114 113 110 122M128 109Q136 112 136 120", 5, HAIR),
  line("M126 86Q114 80 100 75", 6, HAIR, "nail"),
  dry("M70 70C52 70 46 96 20 98M70 72C62 92 60 108 44 124", 13, "#d99a34", "leaf", 0.6),
  wash("M65 84C58 54 78 40 96 41S124 54 123 71Q94 68 65 84Z", down("#eab84e", "#b87420")),
  line("M65 83Q92 66 123 70M68 68Q90 52 116 54M76 54Q88 44 102 44", 1.6, "#5a3510"),
  dot(68, 73, 7, "#b87420"),
];
