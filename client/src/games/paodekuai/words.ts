import { catalogue } from "../../text/language";
import type { Play } from "../shedding/rulebook";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

/** A last 三带二 that is short of extras is called what it looks like. */
export function playName({ kind }: Play, cards: number, { brush } = words()): string {
  const { plays, short } = brush;
  if (kind === "triple_two" && cards < 5) return cards === 3 ? short.triple : short.tripleOne;
  return plays[kind as keyof typeof plays];
}
