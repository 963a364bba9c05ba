import type { Cue, Script } from "../../table/script";
import { endingCues, offerCues } from "../boardgame/cues";
import type { GameEvent, XiangqiView } from "./types.gen";
import { advance } from "./view";
import { words } from "./words";
import { zhCN } from "./zh-CN";

function cuesOf(event: GameEvent, view: XiangqiView): Cue[] {
  const { brush } = words();
  switch (event.e) {
    case "stepped": {
      // The count of moves since a capture has started again.
      const took = view.fen.split(" ")[4] === "0";
      const landing: Cue = { sound: "piece", call: took ? "吃" : undefined, seat: event.seat };
      if (!event.ply.check || event.choices === "") return [landing];
      const moment = { kind: "stroke", title: brush.check } as const;
      return [{ sound: "piece" }, { sound: "seal", call: zhCN.brush.check, seat: event.seat, moment }];
    }
    case "offered":
      return offerCues(event.offer);
    case "retracted":
      return [{ sound: "piece" }];
    case "concluded":
      return /mate$/.test(event.outcome.reason)
        ? [{ sound: "rocket", call: zhCN.brush.mate, moment: { kind: "sword", title: brush.mate } }]
        : [{ sound: "seal" }];
    default:
      return [];
  }
}

export const script: Script<XiangqiView, GameEvent> = {
  advance,
  deal: () => [{ sound: "piece" }],
  event: cuesOf,
  ending: endingCues,
};
