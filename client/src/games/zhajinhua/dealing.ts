import type { Dealing } from "../../fair/observed";
import { PLAIN_DECK, pileAt } from "../cards";
import type { GameEvent, ZhajinhuaView } from "./types.gen";
import { advance } from "./view";

export const dealing: Dealing<ZhajinhuaView, GameEvent> = {
  deck: PLAIN_DECK,
  sealed: true,
  advance,
  agrees: (view, { deck, drawn }) =>
    view.dealer === drawn &&
    view.hands.every((cards, seat) => cards.length === 0 || cards.join() === pileAt(deck, seat, 3).join()),
};
