/** Which three cards beat which. */
import type { Card } from "../cards";

export const KINDS = ["high_card", "pair", "straight", "flush", "straight_flush", "triple"] as const;
export type Kind = (typeof KINDS)[number];

const ACE = 14;
const pipsOf = (card: Card) => "23456789TJQKA".indexOf(card.charAt(0)) + 2;

/** The cards in the order in which they count: a pair before its odd card, and the ace of A23 last. */
export function arrange(cards: readonly Card[]): Card[] {
  const sorted = [...cards].sort((a, b) => pipsOf(b) - pipsOf(a) || (a < b ? 1 : -1));
  const [high, middle, low] = sorted.map(pipsOf);
  const topGoesLast = high !== middle && (middle === low || (high === ACE && middle === 3));
  return topGoesLast ? [...sorted.slice(1), ...sorted.slice(0, 1)] : sorted;
}

export function kindOf(cards: readonly Card[]): Kind {
  const [first = 0, second = 0, third = 0] = arrange(cards).map(pipsOf);
  if (first === second) return second === third ? "triple" : "pair";
  const suited = new Set(cards.map((card) => card.charAt(1))).size === 1;
  const run = first - third === 2 || third === ACE;
  if (run) return suited ? "straight_flush" : "straight";
  return suited ? "flush" : "high_card";
}

/** Higher for a better hand, and equal for hands that tie. Suits never rank. */
export const strength = (cards: readonly Card[]): number =>
  arrange(cards).reduce((sum, card) => sum * (ACE + 1) + pipsOf(card), KINDS.indexOf(kindOf(cards)));
