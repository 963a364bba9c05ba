/** How a Pao De Kuai hand falls into plays, for the hints. */

import { bodies, rowLengths } from "../shedding/grouping";
import { ACE, ranksWith, type Tally } from "../shedding/tally";
import { RUNS } from "./plays";

/** Every 顺子 and 连对. */
export function runs(hand: Tally): Tally[] {
  return RUNS.flatMap((run) => bodies(hand, run));
}

/** Bombs stay whole, and triples carry off low singles, then pairs, and an ace or the 2 last of all. */
export function turnsWithoutRuns(hand: Tally): number {
  const singles = ranksWith(hand, 1);
  const triples = ranksWith(hand, 3);
  const spare = [
    ...singles.filter((rank) => rank < ACE),
    ...ranksWith(hand, 2).flatMap((rank) => [rank, rank]),
    ...singles.filter((rank) => rank >= ACE),
  ];
  return (
    rowLengths(triples).length + new Set(spare.slice(2 * triples.length)).size + ranksWith(hand, 4).length
  );
}
