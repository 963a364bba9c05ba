import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    play: "出 {cards}",
    as: "（癞子当 {cards}）",
    pass: "不出",
    no_call: "不叫",
    no_grab: "不抢",
    no_double: "不加倍",
    bid: "叫 {n} 分",
    call: "叫地主",
    grab: "抢地主",
    double: "加倍",
  },
  en: {
    play: "play {cards}",
    as: " as {cards}",
    pass: "pass",
    no_call: "pass",
    no_grab: "pass",
    no_double: "no double",
    bid: "bid {n}",
    call: "call",
    grab: "grab",
    double: "double",
  },
};
