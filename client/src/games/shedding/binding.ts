import type { Card } from "../cards";
import { suggest, type Turns } from "./hints";
import { isRefusal, plain, type Refusal, type Rulebook } from "./rulebook";
import { minus, type Reading, type Tally, take, tally } from "./tally";

/** A game's rules for one turn, in tallies. */
interface Rules {
  leading: boolean;
  againstPassing: string | null;
  judge(cards: Tally): Reading | Refusal;
  options(): Reading[];
  turns: Turns;
}

/** Binds them to the cards of a hand. The hints are worked out when they are first wanted. */
export function bind(hand: readonly Card[], rules: Rules): Rulebook {
  const { leading, againstPassing } = rules;
  let hints: Card[][] | undefined;
  let found: Reading[] | undefined;
  let prepared = -1;
  const options = () => (found ??= rules.options());
  return {
    stuck: () => !leading && options().length === 0,
    prepareHint() {
      // `turns` remembers its answers, and they are most of the work.
      const play = options()[prepared++];
      if (play) rules.turns(minus(tally(hand), play.cards));
      return prepared < options().length;
    },
    leading,
    againstPassing,
    judge(cards) {
      const held = cards.every((card, place) => hand.includes(card) && cards.indexOf(card) === place);
      if (!held) return { code: "not_held", params: {} };
      const verdict = rules.judge(tally(cards));
      return isRefusal(verdict) ? verdict : plain(verdict);
    },
    hints() {
      hints ??= suggest(tally(hand), options(), rules.turns, leading).map(({ cards }) => take(hand, cards));
      return hints;
    },
  };
}
