/** How the cards rank once the level and the trump suit are known. */
import { type Card, lowToHigh } from "../cards";
import { LEVELS } from "../two-decks/cards";

/** The suit that every trump belongs to. */
export const TRUMPS = "t";
export const NO_TRUMP = "n";
/** The height of a suit's top card, since the level's rank is taken out of it. */
export const ACE = 11;

export interface Order {
  level: string;
  trump: string;
}

export const isJoker = (card: Card) => card.length === 1;

export const pointsOf = (card: Card): number => (card[0] === "5" ? 5 : /^[TK]/.test(card) ? 10 : 0);
export const points = (cards: readonly Card[]): number =>
  cards.reduce((sum, card) => sum + pointsOf(card), 0);

/** Cards of one suit are next to each other when their heights differ by one. */
export function heightOf({ level, trump }: Order, card: Card): number {
  const topLevel = ACE + (trump === NO_TRUMP ? 1 : 2);
  if (isJoker(card)) return topLevel + (card === "B" ? 1 : 2);
  if (card[0] === level) return card[1] === trump ? topLevel : ACE + 1;
  return LEVELS.replace(level, "").indexOf(card.charAt(0));
}

export const isTrump = ({ level, trump }: Order, card: Card) =>
  isJoker(card) || card[0] === level || card[1] === trump;

export const suitOf = (order: Order, card: Card): string => (isTrump(order, card) ? TRUMPS : card.charAt(1));

export const inSuit = (order: Order, cards: readonly Card[], suit: string): Card[] =>
  cards.filter((card) => suitOf(order, card) === suit);

export const isOneSuit = (order: Order, cards: readonly Card[]) =>
  new Set(cards.map((card) => suitOf(order, card))).size === 1;

/** Old browsers do not keep equal items in order, so ties are settled by place. */
export function sortedBy<T>(items: readonly T[], key: (item: T) => number): T[] {
  const keyed = items.map((item, at) => ({ item, at, value: key(item) }));
  return keyed.sort((a, b) => a.value - b.value || a.at - b.at).map(({ item }) => item);
}

export const rising = (order: Order, cards: readonly Card[]): Card[] =>
  sortedBy(lowToHigh(cards), (card) => heightOf(order, card));

/** The side suits, in an order that parts red from red and black from black. */
const SIDE_SUITS: Record<string, string> = { s: "hcd", h: "sdc", c: "hsd", d: "shc", n: "shcd" };

/** As a hand is held: the trumps and then each suit, from the top. */
export function arranged(order: Order, cards: readonly Card[]): Card[] {
  const suits = TRUMPS + SIDE_SUITS[order.trump];
  return sortedBy(rising(order, cards).reverse(), (card) => suits.indexOf(suitOf(order, card)));
}
