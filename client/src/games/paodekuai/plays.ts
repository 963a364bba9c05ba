/** Which sets of cards are plays, and what a seat may do with its own. */

import { type Body, bodies } from "../shedding/grouping";
import { beats, fallsShort, isRefusal, matches, type Play, type Refusal } from "../shedding/rulebook";
import {
  body,
  minus,
  NOTHING,
  plus,
  type Reading,
  selections,
  size,
  type Tally,
  tops,
} from "../shedding/tally";
import type { Options } from "./types.gen";

/** All that decides what the seat on turn may do. */
export interface Turn {
  hand: Tally;
  toBeat: Play | null;
  /** 报单 */
  nextHasOne: boolean;
  options: Options;
}

export const RUNS: Body[] = [
  { kind: "straight", width: 1, shortest: 5, longest: 12 },
  { kind: "pair_run", width: 2, shortest: 2, longest: 8 },
];
const oneRank = (kind: string, width: number): Body => ({ kind, width, shortest: 1, longest: 1 });
const BARE = [oneRank("single", 1), oneRank("pair", 2), ...RUNS, oneRank("bomb", 4)];
const LOADED = [
  oneRank("triple_two", 3),
  { kind: "plane", width: 3, shortest: 2, longest: 3 },
  oneRank("four_three", 4),
];

const refusal = (code: string): Refusal => ({ code, params: {} });
const highest = (cards: Tally) => cards.map(Boolean).lastIndexOf(true);

/** The play that these cards of the hand make. */
export function judge(cards: Tally, { hand, toBeat, nextHasOne, options }: Turn): Reading | Refusal {
  const play = meant(readings(cards, options, size(cards) === size(hand)), toBeat);
  if (!play) return refusal(readings(cards, options, true).length > 0 ? "short_of_extras" : "no_such_play");
  if (toBeat && !beats(play, toBeat)) return fallsShort(play, toBeat);
  if (nextHasOne && play.kind === "single" && play.top !== highest(hand)) return refusal("highest_single");
  return play;
}

export function againstPassing(turn: Turn): string | null {
  if (!turn.toBeat) return "must_lead";
  const plays = playable(turn);
  if (turn.options.must_beat && plays.length > 0) return "must_beat";
  return turn.nextHasOne && plays.some(({ kind }) => kind === "single") ? "must_block" : null;
}

/** Every set of the hand's cards that may be played, as the play that it would be. */
export function playable(turn: Turn): Reading[] {
  const { hand, toBeat } = turn;
  const candidates = [hand];
  for (const shape of [...BARE, ...LOADED]) {
    if (toBeat && shape.kind !== toBeat.kind && shape.kind !== "bomb") continue;
    for (const core of bodies(hand, shape)) {
      const wanted = BARE.includes(shape) ? 0 : shape.width === 4 ? 3 : (2 * size(core)) / 3;
      for (const extras of selections(minus(hand, core), wanted)) candidates.push(plus(core, extras));
    }
  }
  return candidates
    .map((cards) => judge(cards, turn))
    .filter((verdict): verdict is Reading => !isRefusal(verdict));
}

/** For cards that were played. Only a last play is ever read as short, since full readings come first. */
export function reading(cards: Tally, toBeat: Play | null, options: Options): Reading | Refusal {
  return meant(readings(cards, options, true), toBeat) ?? refusal("no_such_play");
}

/** A follower means the highest reading of the kind that was led. */
function meant(found: Reading[], toBeat: Play | null): Reading | undefined {
  return found.find((play) => toBeat && matches(play, toBeat)) ?? found[0];
}

/** Every play that the cards can be, the one that they lead as first. */
function readings(cards: Tally, options: Options, goesOut: boolean): Reading[] {
  const total = size(cards);
  for (const { kind, width, shortest, longest } of BARE) {
    const length = total / width;
    const fits = Number.isInteger(length) && shortest <= length && length <= longest;
    // Nothing else is tried, so four of a rank alone is always a bomb.
    if (fits && tops(cards, width, length).length > 0)
      return [{ kind, length, top: highest(cards), cards, extras: NOTHING }];
  }
  const on = (kind: string, width: number, length: number) =>
    tops(cards, width, length)
      .reverse()
      .map((top) => ({ kind, length, top, cards, extras: minus(cards, body(width, length, top)) }));
  const found = options.four_three && total === 7 ? on("four_three", 4, 1) : [];
  // n triples take 2n other cards, or fewer in a play that empties the hand.
  for (let triples = 1; 3 * triples <= total; triples++) {
    if (total === 5 * triples || (goesOut && total < 5 * triples))
      found.push(...on(triples === 1 ? "triple_two" : "plane", 3, triples));
  }
  return found;
}
