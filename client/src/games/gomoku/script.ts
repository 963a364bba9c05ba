import type { Cue, Script } from "../../table/script";
import { endingCues, offerCues } from "../boardgame/cues";
import type { GameEvent, GomokuView } from "./types.gen";
import { advance, mustChoose } from "./view";
import { words } from "./words";
import { zhCN } from "./zh-CN";

/** Threes and fours are not called: seeing them is the game. */
function cuesOf(event: GameEvent, view: GomokuView): Cue[] {
  switch (event.e) {
    case "placed": {
      const { seat } = event;
      if (event.five.length === 0)
        return [{ sound: "piece", call: mustChoose(view) ? "你来选" : undefined, seat }];
      const moment = { kind: "stroke", title: words().brush.five } as const;
      return [{ sound: "piece" }, { sound: "rocket", call: zhCN.brush.five, seat, moment }];
    }
    case "chose":
      return [{ sound: "seal", call: event.black === event.seat ? "我执黑" : "我执白", seat: event.seat }];
    case "offered":
      return offerCues(event.offer);
    case "retracted":
      return [{ sound: "piece" }];
    case "concluded":
      return event.outcome.reason === "five" ? [] : [{ sound: "seal" }];
    default:
      return [];
  }
}

export const script: Script<GomokuView, GameEvent> = {
  advance,
  deal: () => [{ sound: "piece" }],
  event: cuesOf,
  ending: endingCues,
};
