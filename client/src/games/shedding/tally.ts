import { type Card, lowToHigh, rankOf } from "../cards";
import type { Play } from "./rulebook";

/** Cards without their suits: how many of each rank. */
export type Tally = readonly number[];

/** A play with the cards that make it, and those of them that are not its body. */
export interface Reading extends Play {
  cards: Tally;
  extras: Tally;
}

export const ACE = 11;
export const TWO = 12;
export const SMALL_JOKER = 13;
export const BIG_JOKER = 14;
export const NOTHING: Tally = new Array<number>(BIG_JOKER + 1).fill(0);

const RANKS = NOTHING.map((_, rank) => rank);

export function tally(cards: readonly Card[]): Tally {
  const copies = [...NOTHING];
  for (const rank of cards.map(rankOf)) if (rank >= 0) copies[rank] = count(copies, rank) + 1;
  return copies;
}

export function count(cards: Tally, rank: number): number {
  return cards[rank] ?? 0;
}

export function size(cards: Tally): number {
  return cards.reduce((sum, copies) => sum + copies, 0);
}

export function plus(cards: Tally, more: Tally): Tally {
  return cards.map((copies, rank) => copies + count(more, rank));
}

export function minus(cards: Tally, fewer: Tally): Tally {
  return cards.map((copies, rank) => copies - count(fewer, rank));
}

export function hasBothJokers(cards: Tally): boolean {
  return count(cards, SMALL_JOKER) + count(cards, BIG_JOKER) === 2;
}

/** The ranks of which there are exactly so many, low to high. */
export function ranksWith(cards: Tally, copies: number): number[] {
  return RANKS.filter((rank) => cards[rank] === copies);
}

/** Negative when the first has the lower highest card. */
export function compare(cards: Tally, others: Tally): number {
  return cards.reduce((verdict, copies, rank) => copies - count(others, rank) || verdict, 0);
}

export function body(width: number, length: number, top: number): Tally {
  return RANKS.map((rank) => (top - length < rank && rank <= top ? width : 0));
}

/** Where the hand has such a body, low to high. Runs go from 3 to A. */
export function tops(hand: Tally, width: number, length: number): number[] {
  let inARow = 0;
  return RANKS.filter((rank) => {
    inARow = count(hand, rank) >= width ? inARow + 1 : 0;
    return inARow >= length && (length === 1 || rank <= ACE);
  });
}

/** Every different way to take so many of the cards. */
export function selections(cards: Tally, wanted: number, below = RANKS.length): Tally[] {
  if (wanted === 0) return [NOTHING];
  const found: Tally[] = [];
  for (let highest = 0; highest < below; highest++) {
    for (let copies = 1; copies <= Math.min(count(cards, highest), wanted); copies++) {
      for (const lower of selections(cards, wanted - copies, highest)) {
        found.push(plus(lower, body(copies, 1, highest)));
      }
    }
  }
  return found;
}

/** Those ranks out of the hand, in the order ♠ ♥ ♣ ♦. */
export function take(hand: readonly Card[], wanted: Tally): Card[] {
  const sorted = lowToHigh(hand);
  const ranks = sorted.map(rankOf);
  return sorted.filter((card, place) => place - ranks.indexOf(rankOf(card)) < count(wanted, rankOf(card)));
}
