import { type Made, readBack } from "../shedding/history";
import { tally } from "../shedding/tally";
import { judge } from "./plays";
import type { DoudizhuView } from "./types.gen";
import { judgeWild, LETTERS } from "./wilds";

export function playsMade(view: DoudizhuView): Made[] {
  const [strict, wild] = [isStrict(view), LETTERS.indexOf(view.wild)];
  return readBack(view.plays, (cards, toBeat, stands) =>
    view.wild ? judgeWild(cards, tally([...stands]), { wild, toBeat, strict }) : judge(cards, toBeat, strict),
  );
}

export function isStrict(view: DoudizhuView): boolean {
  return view.options.extras === "strict";
}
