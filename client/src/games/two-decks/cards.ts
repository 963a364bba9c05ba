/** What the games share in which two partnerships climb from 2 to A with two decks. */
import { type Card, PLAIN_DECK } from "../cards";

export const LEVELS = "23456789TJQKA";
export const CARDS: Card[] = [...PLAIN_DECK, "B", "R"].flatMap((card) => [card, card]);

export const partnerOf = (seat: number) => (seat + 2) % 4;
export const rankName = (rank: string): string => rank.replace("T", "10");

/** One copy goes for each that is named. */
export function without<T>(hand: readonly T[], cards: readonly T[]): T[] {
  const left = [...hand];
  for (const card of cards) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

export const same = (a: readonly Card[], b: readonly Card[]) =>
  a.length === b.length && without(a, b).length === 0;

const SUITS: Record<string, string> = { s: "♠", h: "♥", c: "♣", d: "♦" };

/** For the coach and the hints, which must name suits. */
export const SIGNS: Record<string, string> = {};
for (const card of PLAIN_DECK) SIGNS[card] = `${SUITS[card.charAt(1)]}${rankName(card.charAt(0))}`;
