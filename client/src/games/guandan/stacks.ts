/** How a hand lies: the player's own groups, and then a stack for each rank. */
import type { Card } from "../cards";
import { without } from "../two-decks/cards";
import { blast, fill, power, readings, SHAPES, type Shape, wildOf } from "./plays";

/** One card of the hand. Its key tells it from its twin. */
export interface Spot {
  key: string;
  card: Card;
}

export interface Stack {
  spots: Spot[];
  grouped: boolean;
}

export const cardsIn = (spots: readonly Spot[]): Card[] => spots.map(({ card }) => card);

/** Groups that are bombs lie on the left, and other groups on the right. A group keeps what is still held of it. */
export function stacksOf(hand: readonly Card[], groups: readonly Card[][], level: string): Stack[] {
  let loose = [...hand];
  const kept = groups.map((group) => {
    const held = without(group, without(group, loose));
    loose = without(loose, held);
    return held;
  });
  const isBomb = (group: Card[]) => readings(group, level).some(blast);
  const ranks = [...new Set(loose.map((card) => card.charAt(0)))].sort(
    (a, b) => power(b, level) - power(a, level),
  );
  const seen: Card[] = [];
  const stack = (cards: Card[], grouped: boolean): Stack => ({
    grouped,
    spots: cards.map((card) => {
      seen.push(card);
      return { card, key: card + seen.filter((other) => other === card).length };
    }),
  });
  // A wild card goes at the back, where a tap for one or two of its rank does not take it.
  const ofRank = (rank: string) =>
    loose
      .filter((card) => card.startsWith(rank))
      .sort((a, b) => Number(b === wildOf(level)) - Number(a === wildOf(level)));
  return [
    ...kept.filter(isBomb).map((group) => stack(group, true)),
    ...ranks.map((rank) => stack(ofRank(rank), false)),
    ...kept.filter((group) => group.length > 0 && !isBomb(group)).map((group) => stack(group, true)),
  ];
}

/** 理牌: straight flushes and bombs, and then each run or full house that leaves fewer stacks. */
export function arranged(hand: readonly Card[], level: string): Card[][] {
  const wild = wildOf(level);
  const groups: Card[][] = [];
  let left = [...hand];
  const plain = (cards: Card[]) => cards.filter((card) => card !== wild);
  const count = (rank: string, cards = left) => plain(cards).filter((card) => card.startsWith(rank)).length;
  const stacks = (cards: Card[]) => new Set(plain(cards).map((card) => card.charAt(0))).size;
  const cleared = (cards: Card[]) => stacks(left) - stacks(without(left, cards));
  const bombsBroken = (cards: Card[]) =>
    plain(cards).filter(
      (card) => count(card.charAt(0)) >= 4 && count(card.charAt(0), without(left, cards)) < 4,
    ).length;
  const wilds = (cards: Card[]) => cards.length - plain(cards).length;

  /** Takes the best while any has a merit above nothing. */
  function gather(kinds: string[], merit: (cards: Card[], form: Shape) => number): void {
    for (;;) {
      let best: [merit: number, cards: Card[]] = [0, []];
      for (const form of SHAPES) {
        const cards = kinds.includes(form.kind) && fill(form, left, level, String);
        if (cards && merit(cards, form) > best[0]) best = [merit(cards, form), cards];
      }
      if (best[0] === 0) return;
      groups.push(best[1]);
      left = without(left, best[1]);
    }
  }
  gather(["jokers"], () => 1);
  gather(["flush"], (cards) => 2 + cleared(cards) / 2 - 1.5 * wilds(cards) - 3 * bombsBroken(cards));
  gather(["bomb"], (cards, { size }) =>
    wilds(cards) === 0 ? size : Number(size === 4 && wilds(cards) === 1),
  );
  gather(["straight", "tube", "plate"], (cards) => cleared(cards) - 1.5 - wilds(cards));
  gather(["full_house"], (cards, { wants }) =>
    cleared(cards) === 2 && wilds(cards) === 0 ? 12 - power(wants[4] ?? "", level) : 0,
  );
  return groups;
}
