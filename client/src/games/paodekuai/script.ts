import type { Cue, Script } from "../../table/script";
import { dealCues, passCues, playCues, settlementCues } from "../shedding/cues";
import { playedEvent } from "../shedding/live";
import type { GameEvent, PaodekuaiView } from "./types.gen";
import { advance, playsMade } from "./view";
import { playName, words } from "./words";
import { zhCN } from "./zh-CN";

function cuesOf(event: GameEvent, view: PaodekuaiView): Cue[] {
  if (event.e === "revealed") {
    const players = new Set(playsMade(view).map(({ seat }) => seat));
    if (players.size === view.counts.length) return [];
    const moment = { kind: "blossom", title: words().brush.shutOut } as const;
    return [{ sound: "spring", call: zhCN.brush.shutOut, moment }];
  }
  const made = event.cards.length > 0 && playsMade(view).pop();
  if (!made) return passCues(event.seat, view.options.must_beat ? zhCN.brush.cannotBeat : "不要");
  const { play, cards } = made;
  return playCues(made, view, playName(play, cards.length), playName(play, cards.length, zhCN));
}

export const script: Script<PaodekuaiView, GameEvent> = {
  advance,
  foresee: playedEvent,
  deal: dealCues,
  event: cuesOf,
  ending: settlementCues,
};
