import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { toast } from "../../ink/toast";
import { sound } from "../../sound/speaker";
import type { Card } from "../cards";
import { same, without } from "../two-decks/cards";
import { hints } from "./hints";
import { arranged, suitOf } from "./order";
import { duties, leadOf, unavoidable, usable } from "./trick";
import type { ShengjiView } from "./types.gen";
import { isBurying, openTrick, orderOf } from "./view";
import { words } from "./words";

/** A card in the hand. Its key tells it from its twin. */
export interface Spot {
  key: string;
  card: Card;
}

export type Holding = ReturnType<typeof useHolding>;

const spotsOf = (cards: readonly Card[]): Spot[] =>
  cards.map((card, at) => ({ card, key: card + (cards.indexOf(card) === at ? 1 : 2) }));

/** The player's hand, the cards that may follow, and those that they have chosen. */
export function useHolding(view: ShengjiView, isOnTurn: boolean) {
  const { hand } = view;
  const order = orderOf(view);
  const held = hand.join();
  const spots = useMemo(() => spotsOf(arranged(order, hand)), [held, order.trump]);
  const trick = openTrick(view);
  const led = trick.some(({ seat }) => seat === view.seat) ? undefined : trick[0];
  const duty = useMemo(() => {
    if (!led) return undefined;
    const lead = leadOf(order, led.cards);
    const ways = duties(lead, hand);
    return { lead, allowed: usable(ways), forced: unavoidable(lead, ways) };
  }, [held, led]);
  const mayPlay = ({ card }: Spot) => !duty || duty.allowed.has(card);
  // Keys mean other cards once the hand has changed.
  const [choice, setChoice] = useState({ held, keys: [] as string[] });
  const chosen = spots.filter(
    (spot) => choice.held === held && choice.keys.includes(spot.key) && mayPlay(spot),
  );
  const cards = chosen.map(({ card }) => card);
  const raise = (next: Spot[]) => setChoice({ held, keys: next.map(({ key }) => key) });
  const choose = (next: Spot[]) => {
    if (next.length + chosen.length > 0) sound("pick");
    raise(next);
  };
  const forced = duty?.forced ?? (hand.length === 1 && view.trump ? hand : []);
  useLayoutEffect(() => {
    const missing = without(forced, cards);
    if (!isOnTurn || missing.length === 0) return;
    const all = [...cards, ...missing];
    raise(spotsOf(all.length > (duty?.lead.size ?? 1) ? forced : all));
  }, [isOnTurn, held]);

  function toggle(touched: Spot[]): void {
    const rest = chosen.filter((spot) => !touched.includes(spot));
    choose(touched.every((spot) => chosen.includes(spot)) ? rest : [...rest, ...touched]);
  }

  /** A first tap takes a pair where one is wanted. Against a single, a tap moves the choice. */
  function tap(spot: Spot): void {
    if (duty && !mayPlay(spot)) {
      const { refusals } = words();
      const isOfSuit = suitOf(order, spot.card) === duty.lead.suit;
      const isPairOwed = hand.indexOf(spot.card) === hand.lastIndexOf(spot.card) && duty.lead.shape[0] === 1;
      toast(!isOfSuit ? refusals.follow_suit : isPairOwed ? refusals.follow_pairs : refusals.follow_shape);
    } else if (duty?.lead.size === 1) choose(chosen.includes(spot) ? [] : [spot]);
    else {
      const wantsPair = chosen.length === 0 && !isBurying(view) && (!duty || duty.lead.shape.length > 0);
      toggle(wantsPair ? spots.filter(({ card }) => card === spot.card) : [spot]);
    }
  }

  return {
    spots,
    chosen,
    cards,
    lead: duty?.lead,
    mayPlay,
    tap,
    /** From the first card touched to the last, since a quick finger skips some. */
    sweep(path: Spot[]) {
      const ends = [path[0], path[path.length - 1]].map((spot) => spots.indexOf(spot as Spot));
      toggle(spots.slice(Math.min(...ends), Math.max(...ends) + 1).filter(mayPlay));
    },
    lower: () => choose([]),
    hint() {
      const offers = hints(view);
      const next = offers.findIndex((offer) => same(offer, cards)) + 1;
      choose(spotsOf(offers[next % offers.length] ?? []));
    },
  };
}
