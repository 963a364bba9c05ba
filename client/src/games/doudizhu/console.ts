import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { bid: "叫分", call: "叫地主", grab: "抢地主", double: "加倍" },
  en: { bid: "Bid", call: "Call", grab: "Grab", double: "Double" },
};
