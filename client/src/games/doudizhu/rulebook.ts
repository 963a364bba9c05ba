import type { Card } from "../cards";
import { fewestTurns, suggest } from "../shedding/hints";
import { isRefusal, type Play, type Rulebook } from "../shedding/rulebook";
import { take, tally } from "../shedding/tally";
import { runs, turnsWithoutRuns } from "./grouping";
import { isStrict, playsMade, trickIsOver } from "./history";
import { judge, options } from "./plays";
import type { DoudizhuView } from "./types.gen";

/** Ahead of its turn, a seat is judged as if those before it will pass. */
export function rulebookFor(view: DoudizhuView): Rulebook {
  const last = playsMade(view).pop();
  const toBeat = last && last.seat !== view.seat && !trickIsOver(view) ? last.play : null;
  return rulebook(view.hand, toBeat, isStrict(view));
}

export function rulebook(hand: readonly Card[], toBeat: Play | null, strict: boolean): Rulebook {
  const leading = toBeat === null;
  let hints: Card[][] | undefined;
  return {
    leading,
    mayPass: !leading,
    judge(cards) {
      const held = cards.every((card, place) => hand.includes(card) && cards.indexOf(card) === place);
      if (!held) return { code: "not_held", params: {} };
      const verdict = judge(tally(cards), toBeat, strict);
      return isRefusal(verdict) ? verdict : { kind: verdict.kind, length: verdict.length, top: verdict.top };
    },
    hints() {
      if (!hints) {
        const held = tally(hand);
        const turns = fewestTurns(runs, turnsWithoutRuns);
        hints = suggest(held, options(held, toBeat, strict), turns, leading).map((play) =>
          take(hand, play.cards),
        );
      }
      return hints;
    },
  };
}
