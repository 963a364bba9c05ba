import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { bid: "亮主", bury: "扣底", pass: "不亮" },
  en: { bid: "Bids", bury: "Buries", pass: "Does not bid" },
};
