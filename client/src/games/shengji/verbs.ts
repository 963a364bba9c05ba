import type { Verbs } from "../entry";
import { SIGNS } from "../two-decks/cards";

export const verbs: Verbs = {
  "zh-CN": { ...SIGNS, B: "小王", R: "大王", play: "出 {n}", bury: "扣 {n}", bid: "亮 {n}", pass: "不亮" },
  en: {
    ...SIGNS,
    B: "small joker",
    R: "big joker",
    play: "play {n}",
    bury: "bury {n}",
    bid: "bid {n}",
    pass: "pass",
  },
};
