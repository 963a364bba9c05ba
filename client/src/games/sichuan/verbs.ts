import type { Verbs } from "../entry";
import { NAMES } from "../mahjong/tiles";

export const verbs: Verbs = {
  "zh-CN": {
    ...NAMES["zh-CN"],
    swap: "换出{n}",
    void: "定缺{n}",
    discard: "打{n}",
    pung: "碰{n}",
    kong: "杠{n}",
    win: "胡",
    pass: "过",
  },
  en: {
    ...NAMES.en,
    swap: "swap {n}",
    void: "void {n}",
    discard: "discard {n}",
    pung: "pung {n}",
    kong: "kong {n}",
    win: "win",
    pass: "pass",
  },
};
