import { bind } from "../shedding/binding";
import { fewestTurns } from "../shedding/hints";
import { playToBeat } from "../shedding/history";
import type { Rulebook } from "../shedding/rulebook";
import { tally } from "../shedding/tally";
import { runs, turnsWithoutRuns } from "./grouping";
import { againstPassing, judge, playable, type Turn } from "./plays";
import type { PaodekuaiView } from "./types.gen";
import { nextHasOne, playsMade } from "./view";

export function turnOf(view: PaodekuaiView): Turn {
  const toBeat = playToBeat(view, playsMade(view));
  return { hand: tally(view.hand), toBeat, nextHasOne: nextHasOne(view), options: view.options };
}

export function rulebookFor(view: PaodekuaiView): Rulebook {
  const turn = turnOf(view);
  return bind(view.hand, {
    leading: turn.toBeat === null,
    againstPassing: againstPassing(turn),
    judge: (cards) => judge(cards, turn),
    options: () => playable(turn),
    turns: fewestTurns(runs, turnsWithoutRuns),
  });
}
