import type { Card } from "../games/cards";
import type { SheddingView } from "../games/shedding/history";

/** How many cards of each rank a deck has, from high to low. */
export type Deck = readonly (readonly [rank: string, cards: number])[];

const fours = (ranks: string): Deck => [...ranks].map((rank) => [rank, 4]);

export const DECKS = {
  doudizhu: [["R", 1], ["B", 1], ...fours("2AKQJT9876543")],
  paodekuai: [["2", 1], ["A", 3], ...fours("KQJT9876543")],
} satisfies Record<string, Deck>;

/** The deck without the viewer's own cards and those played. Bottom cards count until they are played. */
export function unseen(deck: Deck, { hand, plays }: Pick<SheddingView, "hand" | "plays">): Deck {
  const seen: Card[] = [...hand, ...plays.flatMap(({ cards }) => cards)];
  return deck.map(([rank, cards]) => [rank, cards - seen.filter((card) => card[0] === rank).length]);
}
