import type { Verbs } from "../entry";
import { NAMES } from "../mahjong/tiles";

export const verbs: Verbs = {
  "zh-CN": {
    ...NAMES["zh-CN"],
    swap: "换出",
    void: "定缺",
    discard: "打",
    pung: "碰",
    kong: "杠",
    win: "胡",
    pass: "过",
  },
  en: {
    ...NAMES.en,
    swap: "Swap",
    void: "Void",
    discard: "Discard",
    pung: "Pung",
    kong: "Kong",
    win: "Win",
    pass: "Pass",
  },
};
