import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    play: "出 {cards}",
    pass: "过",
    bid: "叫 {n} 分",
    call: "叫地主",
    grab: "抢地主",
    double: "加倍",
  },
  en: { play: "play {cards}", pass: "pass", bid: "bid {n}", call: "call", grab: "grab", double: "double" },
};
