import type { Denial } from "../rewards/types.gen";
import { explainBy } from "../text/explaining";
import { catalogue, language } from "../text/language";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const explain = (denial: Denial): string => explainBy(words().denials, denial);

export const moment = (atMs: number): string =>
  new Date(atMs).toLocaleString(language.value === "en" ? "en-GB" : "zh-CN", {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hour12: false,
  });
