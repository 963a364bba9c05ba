import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { play: "出 {cards}", pass: "不出" },
  en: { play: "play {cards}", pass: "pass" },
};
