import type { Verbs } from "../entry";

export const verbs: Verbs = { "zh-CN": { move: "{n}" }, en: { move: "play {n}" } };
