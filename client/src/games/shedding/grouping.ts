/** The groups that lie in a hand. */

import { ACE, body, type Tally, tops } from "./tally";

export interface Body {
  kind: string;
  /** The cards of each rank in the body. */
  width: number;
  shortest: number;
  longest: number;
}

export function bodies(hand: Tally, { width, shortest, longest }: Body): Tally[] {
  const found: Tally[] = [];
  for (let length = shortest; length <= longest; length++) {
    const ends = tops(hand, width, length);
    if (ends.length === 0) break;
    found.push(...ends.map((top) => body(width, length, top)));
  }
  return found;
}

/** The length of each row of triples. */
export function rowLengths(triples: number[]): number[] {
  const lengths: number[] = [];
  for (const rank of triples) {
    const joins = triples.includes(rank - 1) && rank <= ACE;
    lengths.push(1 + ((joins && lengths.pop()) || 0));
  }
  return lengths;
}
