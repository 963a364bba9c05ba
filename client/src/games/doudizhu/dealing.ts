import type { Dealing } from "../../fair/observed";
import { type Card, lowToHigh, PLAIN_DECK, pileAt } from "../cards";
import { agreesWithPiles, sameCards } from "../shedding/dealing";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance } from "./view";

/** 不洗牌: fifteen cards stay as they were shuffled. The rest are sorted, cut, and dealt in shuffled packets. */
function clumped(deck: Card[], draw: (bound: number) => number): Card[] {
  const gathered = lowToHigh(deck.slice(15, -3));
  gathered.push(...gathered.splice(0, draw(gathered.length)));
  const packets = [...Array(6).keys()].map((at) => pileAt(gathered, at, 6));
  const next = () => packets.splice(draw(packets.length), 1).flat();
  const hands = [0, 1, 2].flatMap((seat) => [...pileAt(deck, seat, 5), ...next(), ...next()]);
  return [...hands, ...deck.slice(-3)];
}

export const dealing: Dealing<DoudizhuView, GameEvent> = {
  deck: [...PLAIN_DECK, "B", "R"],
  sealed: false,
  advance,
  drawing: (rules, deal, draw) => ({
    ...deal,
    deck: rules.clumped ? clumped(deal.deck as Card[], draw) : deal.deck,
    carry: { ...deal.carry, wild: rules.wild ? "3456789TJQKA2".charAt(draw(13)) : "" },
  }),
  agrees(view, { deck, drawn, carry }) {
    const kitty = deck.slice(-3);
    const piles = [0, 1, 2].map((seat) => [
      ...pileAt(deck, seat, 17),
      ...(seat === view.landlord ? kitty : []),
    ]);
    return (
      view.bids.slice(0, 1).every(({ seat }) => seat === (carry.first ?? drawn)) &&
      (view.landlord === null || (sameCards(view.kitty, kitty) && view.wild === carry.wild)) &&
      view.opened.every(({ seat, cards }) => sameCards(cards, piles[seat]?.slice(0, cards.length) ?? [])) &&
      agreesWithPiles(view, piles)
    );
  },
};
