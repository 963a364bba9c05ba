import type { Card } from "../cards";
import { bind } from "../shedding/binding";
import { fewestTurns } from "../shedding/hints";
import { playToBeat } from "../shedding/history";
import type { Play, Rulebook } from "../shedding/rulebook";
import { count, minus, NOTHING, tally } from "../shedding/tally";
import { runs, turnsWithoutRuns } from "./grouping";
import { isStrict, playsMade } from "./history";
import { judge, options } from "./plays";
import type { DoudizhuView } from "./types.gen";
import { facesOf, judgeWild, LETTERS, standsIn, type Wildness, wildOptions, wildsIn } from "./wilds";

export function rulebookFor(view: DoudizhuView): Rulebook {
  const [toBeat, strict] = [playToBeat(view, playsMade(view)), isStrict(view)];
  if (!view.wild) return rulebook(view.hand, toBeat, strict);
  return withWilds(view.hand, { wild: LETTERS.indexOf(view.wild), toBeat, strict });
}

function withWilds(hand: readonly Card[], rules: Wildness): Rulebook {
  const { wild, toBeat } = rules;
  const turns = fewestTurns(runs, turnsWithoutRuns);
  const book = bind(hand, {
    leading: toBeat === null,
    againstPassing: toBeat === null ? "must_lead" : null,
    judge: (cards) => wildOptions(cards, rules, true).pop() ?? judgeWild(cards, NOTHING, rules),
    options: () => wildOptions(tally(hand), rules),
    // Each wild card is worth a turn.
    turns: (cards) => turns(minus(cards, wildsIn(cards, wild))) - count(cards, wild),
  });
  const readings = (cards: readonly Card[]) => {
    const byBody = new Map(wildOptions(tally(cards), rules, true).map((one) => [one.kind + one.top, one]));
    return [...byBody.values()].reverse().map((play) => {
      const stands = standsIn(play, wild);
      const action = `play ${cards.join(" ")}${stands && ` = ${stands}`}`;
      return { play, action, shown: facesOf(cards, stands, LETTERS.charAt(wild)) };
    });
  };
  return { ...book, readings };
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
