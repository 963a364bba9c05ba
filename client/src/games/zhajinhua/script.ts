import type { Cue, Script } from "../../table/script";
import { kindOf } from "./ranking";
import type { GameEvent, ZhajinhuaView } from "./types.gen";
import { advance, foreseen } from "./view";
import { words } from "./words";
import { zhCN } from "./zh-CN";

const { verbs, kinds, states } = zhCN.brush;

function cuesOf(event: GameEvent, view: ZhajinhuaView): Cue[] {
  switch (event.e) {
    case "paid": {
      const { seat, bet } = event;
      const chips: Cue = { sound: "chips", call: verbs[bet], seat };
      const opensAllIn = bet === "allin" && view.bettors.filter(({ all_in }) => all_in).length === 1;
      if (!opensAllIn) return [chips];
      return [chips, { sound: "bomb", moment: { kind: "splash", title: words().brush.verbs.allin } }];
    }
    case "looked":
      return [{ sound: "card", call: verbs.look, seat: event.seat }];
    case "folded":
      return [{ sound: "pass", call: states.folded, seat: event.seat }];
    case "compared":
      return [{ sound: "duel" }];
    case "won":
      return [{ sound: "coins" }, ...rareHand(view.hands[event.seats[0] ?? -1] ?? [])];
    default:
      return [];
  }
}

/** A winner's 豹子 or 顺金, if this viewer may see it. */
function rareHand(cards: string[]): Cue[] {
  const kind = cards.length > 0 && kindOf(cards);
  if (kind !== "triple" && kind !== "straight_flush") return [];
  return [
    { sound: "spring", call: kinds[kind], moment: { kind: "blossom", title: words().brush.kinds[kind] } },
  ];
}

export const script: Script<ZhajinhuaView, GameEvent> = {
  advance,
  foresee: (view, action) => foreseen(view, view.seat ?? 0, action),
  deal: () => [{ sound: "deal" }, { sound: "chips" }],
  event: cuesOf,
};
