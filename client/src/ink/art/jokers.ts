/** Each in a box of 200 by 250. */
import { type Art, BRONZE, dot, down, FLAME, fill, GOLD, INK, oval, place, SHELL, times, wire } from "./art";
import { curl } from "./ornaments";
import { SKIN } from "./people/head";
import { dry, line, wash } from "./strokes";

/** 大王 is the Monkey King on his cloud. */
export const monkeyKing = (): Art => [
  wash(oval(108, 104, 74), down(FLAME, "#ee8a45")),
  place(118, 224, 1, curl(BRONZE)),
  line("M110 66C104 14 56-6 28 30M114 66C128 8 176 0 190 40", 4.5, INK, "leaf"),
  line("M24 176 192 66", 5, INK, "flat"),
  line("M24 176 44 163M172 79 192 66", 7, GOLD, "flat"),
  [
    dry("M102 102C76 100 56 128 14 114M100 108C82 132 62 150 26 146", 20, INK, "sleeve", 0.4),
    line("M106 98Q98 122 102 148", 32, INK, "flat"),
    line("M102 146Q102 172 110 182M104 146 142 142", 25, INK, "limb"),
    line("M109 178 106 210M142 140 132 172", 13, INK, "limb"),
    fill("M102 204 110 204 122 212H101ZM128 168 136 168 144 182Z"),
    line("M114 104Q134 116 152 93M98 104Q72 112 76 141", 14, INK, "limb"),
    dot(153, 92, 5),
    dot(76, 142, 5),
    line("M94 152C66 176 58 200 76 200S80 184 72 190", 4.5, INK, "nail"),
    fill(oval(112, 80, 14.5, 15)),
  ],
  fill("M112 76Q116 68 121 74Q128 72 126 82Q132 88 124 93Q114 94 114 86Q109 82 112 76Z", SKIN),
  line("M114 77 120 80M126 78 123 80M119 89Q123 90.5 127 88", 1.8),
  line("M97 74Q110 62 125 70", 4, GOLD, "bone"),
  dot(113, 63, 3.5, GOLD),
  fill("M86 140Q102 146 118 138L124 160 108 156 98 168 82 160Z", "#e2ac45"),
  line("M92 146 90 158M101 148 100 161M111 146 114 155", 2.4),
  line("M98 97Q108 106 120 98M108 103 104 122M108 103 118 118", 4.5, GOLD),
];

/** 小王 is a red-crowned crane under the moon. */
export const craneAndMoon = (): Art => [
  wash(oval(104, 108, 76), down("#2f6a9a", "#9fc3d2")),
  dry("M14 214C60 200 120 228 190 206", 13, "#56687a", "leaf", 0.3),
  crane(),
];

function crane(): Art {
  const feather = (x: number, y: number, turn: number, length: number, colour: string) =>
    place(
      x,
      y,
      1,
      [
        line(`M0 0Q${length / 2}-7 ${length} 0`, 13.5, INK),
        line(`M0 0Q${length / 2}-7 ${length - 2} 0`, 11, colour),
      ],
      turn,
    );
  const wing = (flip: number) => [
    times(9, (i) =>
      feather(
        104 + flip * (8 + i * 4),
        128 - i * 5,
        flip > 0 ? 22 - i * 11 : 158 + i * 11,
        40 + i * 4.5,
        i < 4 ? INK : SHELL,
      ),
    ),
    times(7, (i) =>
      feather(104 + flip * (2 + i * 5), 130 - i * 7, flip > 0 ? 14 - i * 13 : 166 + i * 13, 27 + i, SHELL),
    ),
  ];
  return [
    wing(1),
    wing(-1),
    wire("M104 158 100 186 102 214M92 216l10-2 8 4M110 156 88 178 110 190l-3 8", 2.2),
    dry("M112 146C130 152 136 168 142 186", 24, INK, "leaf", 0.6),
    fill("M90 122Q112 112 124 146Q122 164 104 160Q82 150 90 122Z", SHELL),
    line("M90 122Q82 150 104 160Q116 163 122 156", 1.8),
    line("M98 134C80 108 112 92 106 66", 13.5, INK, "limb"),
    line("M98 136C92 126 91 120 93 112", 10.5, SHELL, "flat"),
    fill(oval(102, 62, 8, 6), SHELL),
    wire(oval(102, 62, 8, 6), 1.2),
    line("M97 62 72 54", 5, BRONZE, "nail"),
    fill(oval(102, 57, 5, 3), FLAME),
    dot(100, 62, 1.3),
  ];
}
