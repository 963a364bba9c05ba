import type { Dealing } from "../../fair/observed";
import { PLAIN_DECK, pileAt } from "../cards";
import { agreesWithPiles, sameCards } from "../shedding/dealing";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance } from "./view";

export const dealing: Dealing<DoudizhuView, GameEvent> = {
  deck: [...PLAIN_DECK, "B", "R"],
  sealed: false,
  advance,
  agrees(view, { deck, drawn, carry }) {
    const kitty = deck.slice(-3);
    const piles = [0, 1, 2].map((seat) => [
      ...pileAt(deck, seat, 17),
      ...(seat === view.landlord ? kitty : []),
    ]);
    return (
      view.bids.slice(0, 1).every(({ seat }) => seat === (carry.first ?? drawn)) &&
      (view.landlord === null || sameCards(view.kitty, kitty)) &&
      agreesWithPiles(view, piles)
    );
  },
};
