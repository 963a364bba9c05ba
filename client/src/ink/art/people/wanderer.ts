import { type Art, across, BRONZE, box, CINNABAR, FLAME, fill, GOLD, INK, place, SHELL } from "../art";
import { dry, line, wash } from "../strokes";
import { strawHat } from "./dress";
import { CROP, HAIR, head } from "./head";

/** The hall's hero, whole, in a box of 300 by 300 with his feet at (172, 292). */
export function wanderer(): Art {
  return [
    wash(
      "M166 74C136 78 108 110 56 112Q76 124 70 134Q56 150 34 158Q62 166 70 178Q62 198 46 208Q84 212 92 224L88 242Q140 230 170 170Z",
      across("#1d3048", INK),
    ),
    dry("M168 78C128 84 100 122 24 108", 24, INK, "sleeve", 0.6),
    dry("M166 90C136 128 92 164 8 158", 34, INK, "sleeve", 0.6),
    dry("M168 116C146 176 104 208 26 210", 32, INK, "sleeve", 0.6),
    dry("M170 160C156 214 124 246 62 252", 24, INK, "sleeve", 0.5),
    line("M158 226 146 288M186 226 196 288", 24, INK, "limb"),
    fill("M141 278H152Q154 286 163 290V293H139ZM191 278H202Q204 287 215 289V293H191Z"),
    wash(
      "M162 70C150 76 144 90 146 108L154 140C146 175 130 215 100 256Q136 272 166 262L175 228 184 266Q202 268 216 260C204 220 194 175 189 142C195 120 197 95 189 81L178 70Z",
      across(INK, "#1c2430", "#2f3d50"),
    ),
    dry("M156 92C132 122 100 146 40 142M156 140C140 180 112 202 60 210", 9, "#8794a6", "leaf", 0, 0.45),
    line(
      "M166 150C160 190 148 220 130 246M178 152Q178 190 174 214M186 160Q192 205 202 244M164 84Q170 110 186 130",
      1.4,
      "#a9b4c4",
      "leaf",
      0.6,
    ),
    line("M184 86C194 104 196 128 208 146", 22, "#1a212c", "sleeve"),
    dry("M202 136C200 160 190 178 172 196", 20, "#1a212c", "nail", 0.6),
    line("M188 79C200 96 204 120 216 140M196 176Q202 214 212 246", 1.6, GOLD),
    line("M153 137Q170 143 188 138", 7, CINNABAR, "bone"),
    line("M158 140C140 160 128 166 106 186", 3.5, FLAME),
    line("M217 160 286 262", 5.5, INK, "nail"),
    line("M218 160 283 256", 2.4, SHELL, "nail"),
    line("M204 141 217 160", 4.5, INK, "bone"),
    place(212, 152, 1, fill(box(-5, -3.5, 10, 7, 3), "#e9cfa8"), 55),
    line("M210 165 224 155", 3.6, BRONZE, "bone"),
    place(131, 15, 0.42, [
      dry("M80 84C50 100 20 120-50 100M78 96C50 126 10 140-30 136", 24, HAIR),
      head("man", "keen"),
      fill(CROP, HAIR),
      place(-12, -10, 1.12, strawHat()),
    ]),
    line("M168 72C140 56 120 84 92 68S56 48 34 56M166 76C144 74 128 96 92 90", 12, "#8f1510"),
    line("M160 70Q172 80 183 74", 11, "#a81c14", "bone"),
  ];
}
