import { PLAIN_DECK } from "../cards";
import type { Verbs } from "../entry";
import { en } from "./en";
import { rankName } from "./words";
import { zhCN } from "./zh-CN";

// Suits are named, since they make straight flushes and wild cards.
const SUITS: Record<string, string> = { s: "♠", h: "♥", c: "♣", d: "♦" };
const SIGNS: Record<string, string> = { T: "10", "=": "·" };
for (const card of PLAIN_DECK) SIGNS[card] = `${SUITS[card.charAt(1)]}${rankName(card.charAt(0))}`;

export const verbs: Verbs = {
  "zh-CN": { ...SIGNS, ...zhCN.brush.plays, B: "小王", R: "大王", play: "出 {n}", pass: "不出" },
  en: { ...SIGNS, ...en.brush.plays, B: "small joker", R: "big joker", play: "play {n}", pass: "pass" },
};
