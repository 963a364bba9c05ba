import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": { give: "进贡或还贡" },
  en: { give: "Gives" },
};
