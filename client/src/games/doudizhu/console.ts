import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    bid: "叫分",
    call: "叫地主",
    grab: "抢地主",
    double: "加倍",
    open: "明牌",
    no_call: "不叫",
    no_grab: "不抢",
    no_double: "不加倍",
  },
  en: {
    bid: "Bid",
    call: "Call",
    grab: "Grab",
    double: "Double",
    open: "Shows the hand",
    no_call: "Pass",
    no_grab: "Pass",
    no_double: "No double",
  },
};
