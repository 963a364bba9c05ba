/** 提示, in the server's order, so that a leader who times out plays what the first hint showed. */

import { bottomOf, isBomb } from "./rulebook";
import {
  compare,
  count,
  hasBothJokers,
  minus,
  type Reading,
  SMALL_JOKER,
  size,
  type Tally,
  TWO,
} from "./tally";

/** How many plays empty some cards. */
export type Turns = (cards: Tally) => number;

const GOES_OUT = 0;
const ORDINARY = 1;
const BOMBS = 2;
const BREAKS_A_BOMB = 3;

/** Only runs compete for cards, so only they are searched. `withoutRuns` counts the turns for the rest. */
export function fewestTurns(runs: (cards: Tally) => Tally[], withoutRuns: Turns): Turns {
  const known = new Map<string, number>();
  return function turns(cards): number {
    const key = cards.join("");
    let fewest = known.get(key);
    if (fewest === undefined) {
      fewest = Math.min(withoutRuns(cards), ...runs(cards).map((run) => 1 + turns(minus(cards, run))));
      known.set(key, fewest);
    }
    return fewest;
  };
}

/** One play for each body, with its cheapest extras, weakest first. */
export function suggest(hand: Tally, plays: Reading[], turns: Turns, leading: boolean): Reading[] {
  const bodies = new Set<string>();
  return plays
    .map((play) => ({ play, resort: resort(hand, play), harm: harm(hand, play, turns) }))
    .sort(
      (a, b) =>
        a.resort - b.resort ||
        a.harm - b.harm ||
        bottomOf(a.play) - bottomOf(b.play) ||
        size(b.play.cards) - size(a.play.cards) ||
        compare(a.play.cards, b.play.cards) ||
        a.play.top - b.play.top,
    )
    .filter(({ play }) => {
      const body = `${play.kind} ${play.length} ${play.top}`;
      return !bodies.has(body) && bodies.add(body);
    })
    .filter((hint, place) => !leading || place === 0 || hint.harm === 0)
    .map((hint) => hint.play);
}

function resort(hand: Tally, play: Reading): number {
  if (size(play.cards) === size(hand)) return GOES_OUT;
  if (isBomb(play)) return BOMBS;
  const inBomb = (rank: number) => count(hand, rank) === 4 || (rank >= SMALL_JOKER && hasBothJokers(hand));
  return play.cards.some((copies, rank) => copies > 0 && inBomb(rank)) ? BREAKS_A_BOMB : ORDINARY;
}

/** The turns that the play adds to the hand. A 2 or a joker given away as an extra counts as two. */
function harm(hand: Tally, play: Reading, turns: Turns): number {
  if (isBomb(play)) return 0;
  const added = 1 + turns(minus(hand, play.cards)) - turns(hand);
  return Math.max(added + 2 * size(play.extras.slice(TWO)), 0);
}
