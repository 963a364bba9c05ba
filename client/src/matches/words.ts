import { catalogue, language } from "../text/language";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const titleOf = ({ title, title_en }: { title: string; title_en?: string }): string =>
  (language.value === "en" && title_en) || title;
