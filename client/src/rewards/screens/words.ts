import { catalogue, language, type Reason } from "../../text/language";
import type { Denial } from "../types.gen";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

/** The host's own words, whose English may be missing. */
export const worded = (chinese = "", english = ""): string => (language.value === "en" && english) || chinese;

export const titleOf = (titled: { title?: string; title_en?: string }): string =>
  worded(titled.title, titled.title_en);

/** One of the hall's dates, such as 2027-01-31. */
export function dateName(date: string): string {
  return words().date(Number(date.slice(5, 7)), Number(date.slice(8)));
}

export function explain({ code, params }: Denial): string {
  const reasons: Record<string, Reason> = words().denials;
  const reason = reasons[code] ?? words().denials.malformed;
  return typeof reason === "string" ? reason : reason(params);
}
