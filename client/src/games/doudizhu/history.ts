import { type Made, readBack } from "../shedding/history";
import { judge } from "./plays";
import type { DoudizhuView } from "./types.gen";

export function playsMade(view: DoudizhuView): Made[] {
  return readBack(view.plays, (cards, toBeat) => judge(cards, toBeat, isStrict(view)));
}

export function isStrict(view: DoudizhuView): boolean {
  return view.options.extras === "strict";
}
