import type { Dealing } from "../../fair/observed";
import { PLAIN_DECK, pileAt } from "../cards";
import { agreesWithPiles } from "../shedding/dealing";
import type { GameEvent, PaodekuaiView } from "./types.gen";
import { advance } from "./view";

const DECK = PLAIN_DECK.filter((card) => !["2h", "2c", "2d", "As"].includes(card));

export const dealing: Dealing<PaodekuaiView, GameEvent> = {
  deck: DECK,
  sealed: false,
  advance,
  agrees(view, { deck, carry }) {
    const piles = view.counts.map((_, seat) => pileAt(deck, seat, 16));
    const holder = (card?: string) => piles.findIndex((pile) => pile.includes(card));
    const leader = carry.winner ?? holder(DECK.find((card) => holder(card) >= 0));
    return view.plays.slice(0, 1).every(({ seat }) => seat === leader) && agreesWithPiles(view, piles);
  },
};
