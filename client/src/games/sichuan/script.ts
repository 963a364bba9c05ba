import type { Cue, Script } from "../../table/script";
import { NAMES } from "../mahjong/tiles";
import type { GameEvent, SichuanView } from "./types.gen";
import { advance, foresee } from "./view";
import { words } from "./words";
import { zhCN } from "./zh-CN";

function cuesOf(event: GameEvent): Cue[] {
  const { brush } = words();
  const { verbs, selfDraw } = zhCN.brush;
  switch (event.e) {
    case "swapped":
      return [{ sound: "deal" }];
    case "voided":
      return [{ sound: "seal" }];
    case "discarded":
      return [
        { sound: "piece", call: event.adding ? undefined : NAMES["zh-CN"][event.tile], seat: event.seat },
      ];
    case "melded": {
      const { seat, meld } = event;
      if (meld.kind === "pung")
        return [
          { sound: "run", call: verbs.pung, seat, moment: { kind: "stroke", title: brush.verbs.pung } },
        ];
      return [
        { sound: "plane", call: verbs.kong, seat, moment: { kind: "geese", title: brush.kongs[meld.kind] } },
      ];
    }
    case "won": {
      const [call, title] = event.giver === null ? [selfDraw, brush.selfDraw] : ["胡了", brush.verbs.win];
      return [{ sound: "bomb", call, seat: event.seat, moment: { kind: "splash", title } }];
    }
    case "paid":
      return [{ sound: "chips", moment: { kind: "coins", from: event.payer, to: event.payee } }];
    default:
      return [];
  }
}

export const script: Script<SichuanView, GameEvent> = {
  advance,
  foresee,
  deal: () => [{ sound: "deal" }],
  event: cuesOf,
};
