import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    call: "跟注",
    raise: "加注到 {bases}",
    look: "看牌",
    fold: "弃牌",
    compare: "和{seat}比牌",
    allin: "全押",
  },
  en: {
    call: "call",
    raise: "raise to {bases}",
    look: "look",
    fold: "fold",
    compare: "compare with {seat}",
    allin: "all in",
  },
};
