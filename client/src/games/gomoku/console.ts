import { verbs as shared } from "../boardgame/console-verbs";
import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { ...shared["zh-CN"], move: "落子", take: "选色" },
  en: { ...shared.en, move: "Places", take: "Takes" },
};
