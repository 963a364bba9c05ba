import type { Card } from "../cards";
import { bind } from "../shedding/binding";
import { fewestTurns } from "../shedding/hints";
import { playToBeat } from "../shedding/history";
import type { Play, Rulebook } from "../shedding/rulebook";
import { tally } from "../shedding/tally";
import { runs, turnsWithoutRuns } from "./grouping";
import { isStrict, playsMade } from "./history";
import { judge, options } from "./plays";
import type { DoudizhuView } from "./types.gen";

export function rulebookFor(view: DoudizhuView): Rulebook {
  return rulebook(view.hand, playToBeat(view, playsMade(view)), isStrict(view));
}

export function rulebook(hand: readonly Card[], toBeat: Play | null, strict: boolean): Rulebook {
  return bind(hand, {
    leading: toBeat === null,
    againstPassing: toBeat === null ? "must_lead" : null,
    judge: (cards) => judge(cards, toBeat, strict),
    options: () => options(tally(hand), toBeat, strict),
    turns: fewestTurns(runs, turnsWithoutRuns),
  });
}
