import type { Denial } from "../../rewards/types.gen";
import { explainBy } from "../../text/explaining";
import { catalogue, language } from "../../text/language";
import { words as consoleWords } from "../words";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export function explain(denial: Denial): string {
  const { denials, keys } = words();
  if (denial.code !== "bad_setting") return explainBy({ ...consoleWords().denials, ...denials }, denial);
  const key = String(denial.params.key).split(/[.[]/)[0] as keyof typeof keys;
  return `${keys[key] ?? key}: ${denial.params[language.value === "en" ? "en" : "zh"]}`;
}
