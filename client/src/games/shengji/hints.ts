/** 提示: a few sensible plays, the likeliest first. It looks only at the hand and the trick. */
import { type Card, lowToHigh } from "../cards";
import { partnerOf, without } from "../two-decks/cards";
import {
  ACE,
  heightOf,
  inSuit,
  isTrump,
  type Order,
  points,
  pointsOf,
  sortedBy,
  suitOf,
  TRUMPS,
} from "./order";
import {
  type Duty,
  doubled,
  duties,
  faultOf,
  leadOf,
  pairsIn,
  pairsOwed,
  parts,
  selections,
  strengthOf,
  winning,
} from "./trick";
import type { Played, ShengjiView } from "./types.gen";
import { isBurying, KITTY, openTrick, orderOf } from "./view";

/** What a card's points add to the cost of playing it. */
const [WITHHOLD, FEED] = [2, -2];

export function hints(view: ShengjiView): Card[][] {
  const [order, trick] = [orderOf(view), openTrick(view)];
  const found = isBurying(view)
    ? burials(order, view.hand)
    : trick.length
      ? follows(view, trick)
      : leads(order, view.hand);
  return [...new Set(found.map((cards) => lowToHigh(cards).join(" ")))].map((cards) => cards.split(" "));
}

/** The cost of parting with a card of this hand. */
function costs(order: Order, hand: Card[], perPoint: number, perNeighbour = 0.5) {
  return (card: Card): number => {
    const height = heightOf(order, card);
    const paired = hand.indexOf(card) === hand.lastIndexOf(card) ? 0 : 8;
    const suit = isTrump(order, card) ? 60 : perNeighbour * inSuit(order, hand, suitOf(order, card)).length;
    return height + (height >= ACE ? 20 : 0) + paired + suit + perPoint * pointsOf(card);
  };
}

/** Emptying the short suits, or just the lowest cards. */
const burials = (order: Order, hand: Card[]): Card[][] =>
  [2, 0].map((perNeighbour) => sortedBy(hand, costs(order, hand, WITHHOLD, perNeighbour)).slice(0, KITTY));

/** Tractors, side aces and pairs, and then each suit's smallest card. */
function leads(order: Order, hand: Card[]): Card[][] {
  const suits = [..."shcd", TRUMPS].map((suit) => inSuit(order, hand, suit));
  const appeal = (part: Card[]) => {
    const top = part[part.length - 1] ?? "";
    const height = heightOf(order, top);
    const standing = isTrump(order, top) ? 0 : height === ACE ? 30 : height;
    return part.length === 1 && standing < 30 ? 0 : 20 * (part.length - 1) + standing;
  };
  const strong = suits.flatMap((cards) => parts(order, cards)).filter(appeal);
  const cost = costs(order, hand, WITHHOLD);
  const small = sortedBy(
    suits.flatMap((cards) => sortedBy(cards, cost).slice(0, 1)),
    cost,
  );
  return [...sortedBy(strong, (part) => -appeal(part)), ...small.map((card) => [card])];
}

function follows(view: ShengjiView, trick: Played[]): Card[][] {
  const { hand } = view;
  const order = orderOf(view);
  const lead = leadOf(order, trick[0]?.cards ?? []);
  const filled = ({ owed, free }: Duty, perPoint: number) => [
    ...owed,
    ...sortedBy(free, costs(order, hand, perPoint)).slice(0, lead.size - owed.length),
  ];
  const ways = duties(lead, hand);
  const cheapest = (perPoint: number) => {
    const cost = costs(order, hand, perPoint);
    const plays = ways.map((way) => filled(way, perPoint));
    return sortedBy(plays, (cards) => cards.reduce((sum, card) => sum + cost(card), 0)).slice(0, 1);
  };
  const best = trick[winning(order, trick)];
  const held = inSuit(order, hand, inSuit(order, hand, lead.suit).length ? lead.suit : TRUMPS);
  const bodies = lead.shape.length
    ? selections(pairsIn(order, held), pairsOwed(lead.shape)).map(doubled)
    : held.map((card) => [card]);
  const toBeat = strengthOf(lead, best?.cards ?? []);
  const winners = sortedBy(
    bodies
      .map((owed) => filled({ owed, free: without(held, owed) }, 0))
      .filter((cards) => strengthOf(lead, cards) > toBeat && !faultOf(lead, hand, cards)),
    (cards) => strengthOf(lead, cards),
  );
  const [low, rich] = [cheapest(WITHHOLD), cheapest(FEED)];
  const isLast = trick.length === 3;
  if (best?.seat === partnerOf(view.seat ?? 0)) {
    const isSafe = isLast || toBeat >= ACE || lead.size > 1;
    return isSafe ? [...rich, ...low, ...winners] : [...low, ...winners, ...rich];
  }
  // With a rival still to play, points are worth a high card.
  const isContested = !isLast && trick.some(({ cards }) => points(cards) > 0);
  return [...(isContested ? winners.slice(-1) : []), ...winners, ...low, ...rich];
}
