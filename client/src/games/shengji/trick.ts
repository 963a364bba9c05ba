/** The parts of a lead, what following it takes, and who wins. The server's rules, for answers at once. */
import type { Card } from "../cards";
import { without } from "../two-decks/cards";
import { heightOf, inSuit, isOneSuit, type Order, rising, suitOf, TRUMPS } from "./order";

/** Added to a trump's height, when another suit was led. */
export const RUFF = 100;

export interface Lead {
  order: Order;
  suit: string;
  size: number;
  /** The number of pairs in each tractor or pair, longest first. */
  shape: number[];
}

/** One way to give what is owed, and the cards from which the rest of the play is then free. */
export interface Duty {
  owed: Card[];
  free: Card[];
}

export type Kind = "single" | "pair" | "tractor" | "throw";
export type Fault = "wrong_count" | "follow_suit" | "follow_pairs" | "follow_tractor";

export const doubled = (pairs: readonly Card[]): Card[] => pairs.flatMap((card) => [card, card]);

/** One card of each pair, from the lowest. */
export const pairsIn = (order: Order, cards: readonly Card[]): Card[] =>
  rising(
    order,
    cards.filter((card, at) => cards.indexOf(card) !== at),
  );

export const pairsOwed = (shape: number[]) => shape.reduce((sum, length) => sum + length, 0);

/** The tractors of so many pairs in cards of one suit, from the lowest. Of equal pairs, it takes the first. */
function runs(order: Order, cards: readonly Card[], length: number): Card[][] {
  const pairs = pairsIn(order, cards);
  const at = (height: number) => pairs.filter((card) => heightOf(order, card) === height).slice(0, 1);
  return [...new Set(pairs.map((card) => heightOf(order, card)))]
    .map((low) => doubled([...Array(length).keys()].flatMap((step) => at(low + step))))
    .filter((run) => run.length === 2 * length);
}

/** Of cards of one suit: the longest tractor, then the next, down to the singles. */
export function parts(order: Order, cards: readonly Card[]): Card[][] {
  for (let length = pairsIn(order, cards).length; length > 0; length--) {
    const [run] = runs(order, cards, length);
    if (run) return [run, ...parts(order, without(cards, run))];
  }
  return rising(order, cards).map((card) => [card]);
}

export function kindOf(order: Order, cards: readonly Card[]): Kind {
  if (parts(order, cards).length > 1) return "throw";
  return cards.length > 2 ? "tractor" : cards.length > 1 ? "pair" : "single";
}

export function leadOf(order: Order, cards: readonly Card[]): Lead {
  const shape = parts(order, cards).flatMap(({ length }) => (length > 1 ? [length / 2] : []));
  return { order, suit: suitOf(order, cards[0] ?? ""), size: cards.length, shape };
}

function better(a: number[], b: number[]): number[] {
  return (b.map((length, at) => length - (a[at] ?? 0)).find(Boolean) ?? 0) > 0 ? b : a;
}

/** How much of a shape the cards can fill: the longest run that fits a part, then the next longest. */
function bestFit(order: Order, cards: readonly Card[], shape: number[]): number[] {
  for (let length = Math.max(0, ...shape); length > 0; length--) {
    const found = runs(order, cards, length);
    if (found.length === 0) continue;
    if (length === 1) return Array(Math.min(pairsIn(order, cards).length, pairsOwed(shape))).fill(1);
    const rests = [...new Set(shape)]
      .filter((part) => part >= length)
      .flatMap((part) =>
        found.map((run) => bestFit(order, without(cards, run), [...without(shape, [part]), part - length])),
      );
    return [length, ...rests.reduce(better)];
  }
  return [];
}

/** Why these cards of the hand do not follow. */
export function faultOf(
  { order, suit, size, shape }: Lead,
  hand: readonly Card[],
  cards: readonly Card[],
): Fault | null {
  if (cards.length !== size) return "wrong_count";
  const [held, played] = [inSuit(order, hand, suit), inSuit(order, cards, suit)];
  if (played.length < Math.min(held.length, size)) return "follow_suit";
  const [owed, given] = [bestFit(order, held, shape), bestFit(order, played, shape)];
  if (owed.join() === given.join()) return null;
  const tractors = (lengths: number[]) => lengths.filter((length) => length > 1).join();
  return tractors(owed) === tractors(given) ? "follow_pairs" : "follow_tractor";
}

export function selections(cards: readonly Card[], wanted: number): Card[][] {
  if (wanted === 0) return [[]];
  return cards.flatMap((card, at) =>
    selections(cards.slice(at + 1), wanted - 1).map((rest) => [card, ...rest]),
  );
}

export function duties({ order, suit, size, shape }: Lead, hand: readonly Card[]): Duty[] {
  const held = inSuit(order, hand, suit);
  if (held.length <= size) return [{ owed: held, free: held.length < size ? without(hand, held) : [] }];
  const best = bestFit(order, held, shape);
  return selections(pairsIn(order, held), pairsOwed(best))
    .map(doubled)
    .filter((owed) => bestFit(order, owed, shape).join() === best.join())
    .map((owed) => ({ owed, free: owed.length < size ? without(held, owed) : [] }));
}

/** The cards that are in some legal follow. */
export const usable = (ways: Duty[]): Set<Card> =>
  new Set(ways.flatMap(({ owed, free }) => [...owed, ...free]));

/** The cards that are in every legal follow. */
export function unavoidable({ size }: Lead, ways: Duty[]): Card[] {
  const musts = ways.map(({ owed, free }) => {
    const spare = free.length - (size - owed.length);
    // Only so many of the free cards can stay behind, and so only so many copies of any one.
    return [...owed, ...free.filter((card, at) => at - free.indexOf(card) >= spare)];
  });
  return musts.reduce((common, must) => without(common, without(common, must)));
}

/** The top of the longest part, or -1 for cards that cannot win. */
export function strengthOf({ order, suit, shape }: Lead, cards: readonly Card[]): number {
  const own = suitOf(order, cards[0] ?? "");
  if (!isOneSuit(order, cards) || (own !== suit && own !== TRUMPS)) return -1;
  const [longest, ...rest] = shape;
  const fits = (run: Card[]) => bestFit(order, without(cards, run), rest).join() === rest.join();
  const tops = longest ? runs(order, cards, longest).filter(fits).flat() : cards;
  return Math.max(-1, ...tops.map((card) => heightOf(order, card) + (own === suit ? 0 : RUFF)));
}

/** The place in the trick of the play that holds it. Of equal plays, that is the first. */
export function winning(order: Order, trick: readonly { cards: Card[] }[]): number {
  const lead = leadOf(order, trick[0]?.cards ?? []);
  const strengths = trick.map(({ cards }) => strengthOf(lead, cards));
  return strengths.indexOf(Math.max(...strengths));
}
