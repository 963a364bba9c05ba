import type { Verbs } from "../entry";
import { SIGNS as CARD_SIGNS } from "../two-decks/cards";
import { en } from "./en";
import { zhCN } from "./zh-CN";

const SIGNS = { ...CARD_SIGNS, T: "10", "=": "·" };

export const verbs: Verbs = {
  "zh-CN": { ...SIGNS, ...zhCN.brush.plays, B: "小王", R: "大王", play: "出 {n}", pass: "不出" },
  en: { ...SIGNS, ...en.brush.plays, B: "small joker", R: "big joker", play: "play {n}", pass: "pass" },
};
