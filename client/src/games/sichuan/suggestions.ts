/** The swap and the void suit that come suggested. They are what a timeout would choose. */
import { inOrder, numberOf, SUITS, type Suit, suitOf, type Tile } from "../mahjong/tiles";

const ofSuit = (held: Tile[], suit: Suit) => held.filter((tile) => suitOf(tile) === suit);

/** How well its neighbours keep it. */
const company = (tile: Tile, held: Tile[]) =>
  ofSuit(held, suitOf(tile)).reduce(
    (sum, other) => sum + Math.max(0, 3 - Math.abs(numberOf(tile) - numberOf(other))),
    0,
  );

export function weakestSuit(held: Tile[], least = 0): Suit {
  const strength = (suit: Suit) => ofSuit(held, suit).reduce((sum, tile) => sum + 6 + company(tile, held), 0);
  const suits = SUITS.filter((suit) => ofSuit(held, suit).length >= least);
  return suits.reduce((weakest, suit) => (strength(suit) < strength(weakest) ? suit : weakest));
}

export function suggestedSwap(held: Tile[]): Tile[] {
  const tiles = ofSuit(held, weakestSuit(held, 3));
  return inOrder(
    tiles.sort((a, b) => company(a, held) - company(b, held) || numberOf(a) - numberOf(b)).slice(0, 3),
  );
}
