/** Keeping a seat's view up to date, and reading the table from it. */
import { type Card, lowToHigh } from "../cards";
import { without } from "../two-decks/cards";
import { isJoker, NO_TRUMP, type Order, points } from "./order";
import { leadOf } from "./trick";
import type { GameEvent, Played, ShengjiView } from "./types.gen";

export const DEALT_EACH = 25;
export const KITTY = 8;
const PENALTY = 10;

/** The hall tells nothing of a pass, and the page shows its own burial before the hall answers. */
export type Happening = GameEvent | { e: "passed" } | { e: "burying"; seat: number; cards: Card[] };

const changed = ({ counts }: ShengjiView, seat: number, by: number) =>
  counts.map((count, at) => (at === seat ? count + by : count));

/** The view that the server would send after this event. */
export function advance(view: ShengjiView, event: Happening): ShengjiView {
  switch (event.e) {
    case "dealing":
      return { ...view, dealt: event.dealt, counts: view.counts.map(() => event.dealt) };
    case "drew":
      return { ...view, hand: lowToHigh([...view.hand, event.card]) };
    case "bid":
      return { ...view, bids: [...view.bids, event] };
    case "declared": {
      const { dealer, trump, turned } = event;
      return { ...view, dealer, trump, turned, counts: changed(view, dealer, KITTY) };
    }
    case "kitty":
      return { ...view, kitty: event.cards, hand: lowToHigh([...view.hand, ...event.cards]) };
    case "buried":
      return { ...view, counts: changed(view, event.seat, -KITTY) };
    case "bottom":
      return { ...view, bottom: event.cards, hand: without(view.hand, event.cards) };
    case "burying":
      return advance(advance(view, { e: "buried", seat: event.seat }), { e: "bottom", cards: event.cards });
    case "misthrown":
      return { ...view, misthrows: [...view.misthrows, event] };
    case "played": {
      const hand = view.seat === event.seat ? without(view.hand, event.cards) : view.hand;
      return {
        ...view,
        hand,
        counts: changed(view, event.seat, -event.cards.length),
        plays: [...view.plays, event],
      };
    }
    case "taken":
      return { ...view, tricks: [...view.tricks, event] };
    case "passed":
      return view;
  }
}

/** What the hall will say if it accepts the player's action, and a throw stands. */
export function foresee(view: ShengjiView, action: string): Happening {
  const [verb, ...named] = action.split(" ");
  const [seat, cards] = [view.seat ?? 0, lowToHigh(named)];
  if (verb === "pass") return { e: "passed" };
  return verb === "bid"
    ? { e: "bid", seat, cards }
    : { e: verb === "bury" ? "burying" : "played", seat, cards };
}

export const namedBy = (card: Card) => (isJoker(card) ? NO_TRUMP : card.charAt(1));

/** While the bidding is open, by the bid that stands. */
export function orderOf({ level, trump, bids }: ShengjiView): Order {
  const shown = bids[bids.length - 1]?.cards[0];
  return { level, trump: trump ?? (shown ? namedBy(shown) : NO_TRUMP) };
}

const bidStrength = (cards: Card[]) => (cards[0] === "R" ? 4 : cards[0] === "B" ? 3 : cards.length);

/** The bids that the seat could make, from the weakest. */
export function openBids({ hand, level, bids, seat }: ShengjiView): Card[][] {
  const levels = [..."shcd"].map((suit) => level + suit);
  const last = bids[bids.length - 1];
  const outbids = (cards: Card[]) =>
    !last ||
    (bidStrength(cards) > bidStrength(last.cards) && (last.seat !== seat || last.cards[0] === cards[0]));
  return [...levels.map((card) => [card]), ...[...levels, "B", "R"].map((card) => [card, card])].filter(
    (cards) => without(cards, hand).length === 0 && outbids(cards),
  );
}

export const isBurying = ({ counts }: ShengjiView) => counts.some((count) => count > DEALT_EACH);
export const isOver = ({ counts }: ShengjiView) => counts.every((count) => count === 0);
export const attacks = ({ dealer }: ShengjiView, seat: number) => seat % 2 !== (dealer ?? 0) % 2;

export const trickAt = ({ plays }: ShengjiView, number: number): Played[] =>
  plays.slice(4 * number, 4 * number + 4);

/** The trick that is being played, so far. */
export const openTrick = (view: ShengjiView): Played[] => trickAt(view, Math.floor(view.plays.length / 4));

/** 抠底: how many times the buried points count. */
export function kittyTimes(view: ShengjiView): number {
  const last = view.tricks[view.tricks.length - 1];
  if (!last || !isOver(view) || 4 * view.tricks.length < view.plays.length || !attacks(view, last.seat))
    return 0;
  const [longest] = leadOf(orderOf(view), trickAt(view, view.tricks.length - 1)[0]?.cards ?? []).shape;
  return longest ? 4 * longest : 2;
}

/** The attackers' points. */
export function scoreOf(view: ShengjiView): number {
  const failed = view.options.penalty ? view.misthrows : [];
  const gains = [
    ...view.tricks.map((taken) => (attacks(view, taken.seat) ? taken.points : 0)),
    ...failed.map(({ seat }) => (attacks(view, seat) ? -PENALTY : PENALTY)),
  ];
  return gains.reduce((sum, gain) => sum + gain, kittyTimes(view) * points(view.bottom));
}
