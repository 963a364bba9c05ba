import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { move: "下 {n}", take: "执{n}", black: "黑", white: "白" },
  en: { move: "play {n}", take: "take {n}" },
};
