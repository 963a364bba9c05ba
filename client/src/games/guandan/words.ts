import { catalogue } from "../../text/language";
import { rankName } from "../two-decks/cards";
import { en } from "./en";
import type { Play } from "./plays";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

/** Tells one reading of some cards from another. */
export function fullName({ kind, top }: Play): string {
  const t = words();
  const isSet = kind === "bomb" || kind === "full_house";
  return (isSet ? t.setOf : t.runTo)(t.brush.plays[kind], rankName(top));
}
