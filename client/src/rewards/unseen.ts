import type { Card } from "../games/cards";
import type { SheddingView } from "../games/shedding/history";

/** How many cards of each rank a deck has, from high to low. */
export type Deck = readonly (readonly [rank: string, cards: number])[];

export const fours = (ranks: string): Deck => [...ranks].map((rank) => [rank, 4]);

/** The deck without the viewer's own cards and those played. Bottom cards count until they are played. */
export function unseen(deck: Deck, { hand, plays }: Pick<SheddingView, "hand" | "plays">): Deck {
  const seen: Card[] = [...hand, ...plays.flatMap(({ cards }) => cards)];
  return deck.map(([rank, cards]) => [rank, cards - seen.filter((card) => card[0] === rank).length]);
}
