import { catalogue } from "../../text/language";
import type { Play } from "../shedding/rulebook";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const playName = ({ kind }: Play): string =>
  words().brush.plays[kind as keyof typeof zhCN.brush.plays];

/** Undefined for a line of a score that is no factor of the multiplier. */
export const factorName = (code: string): string | undefined =>
  words().factors[code as keyof typeof zhCN.factors];
