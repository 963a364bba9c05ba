import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    call: "跟注",
    raise: "加到 {n} 倍底注",
    look: "看牌",
    fold: "放弃",
    compare: "和{seat}比牌",
    allin: "全押",
  },
  en: {
    call: "call",
    raise: "raise to {n}× base",
    look: "look",
    fold: "fold",
    compare: "compare with {seat}",
    allin: "all in",
  },
};
