import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { call: "跟注", raise: "加注到", look: "看牌", fold: "弃牌", compare: "比牌", allin: "全押" },
  en: {
    call: "Call",
    raise: "Raise to",
    look: "Look",
    fold: "Fold",
    compare: "Compare with",
    allin: "All in",
  },
};
