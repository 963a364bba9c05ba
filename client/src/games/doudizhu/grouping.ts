/** How a Dou Dizhu hand falls into plays, for the hints. */

import { bodies, rowLengths } from "../shedding/grouping";
import { hasBothJokers, ranksWith, type Tally, TWO } from "../shedding/tally";
import { RUNS } from "./plays";

/** Every 顺子 and 连对. */
export function runs(hand: Tally): Tally[] {
  return RUNS.reduce<Tally[]>((found, run) => found.concat(bodies(hand, run)), []);
}

/** Bombs stay whole, triples in a row fly together, and triples carry off the lowest odd cards. */
export function turnsWithoutRuns(hand: Tally): number {
  const singles = ranksWith(hand, 1);
  const pairs = ranksWith(hand, 2);
  const rows = rowLengths(ranksWith(hand, 3));
  for (const length of rows) {
    const lastSingle = singles[length - 1] ?? TWO;
    const lastPair = pairs[length - 1] ?? TWO;
    if (Math.min(lastSingle, lastPair) < TWO) (lastSingle < lastPair ? singles : pairs).splice(0, length);
  }
  const rocket = hasBothJokers(hand) ? 1 : 0;
  return singles.length - rocket + pairs.length + rows.length + ranksWith(hand, 4).length;
}
