import type { Cue, Script } from "../../table/script";
import { dealCues, passCues, playCues, settlementCues } from "../shedding/cues";
import { playedEvent } from "../shedding/live";
import { playsMade } from "./history";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance, multiplier, type Word } from "./view";
import { playName, words } from "./words";
import { zhCN } from "./zh-CN";

const { brush: spoken } = zhCN;
const SPOKEN_BIDS = { ...spoken.bids, "bid 1": "一分", "bid 2": "两分", "bid 3": "三分" };

export function foresee(view: DoudizhuView, action: string): GameEvent {
  const seat = view.seat ?? 0;
  if (view.phase === "bidding") return { e: "spoke", seat, word: action as Word };
  if (view.phase === "doubling") return { e: "answered", seat };
  return playedEvent(view, action);
}

function cuesOf(event: GameEvent, view: DoudizhuView): Cue[] {
  switch (event.e) {
    case "spoke": {
      const { seat, word } = event;
      if (word !== "pass") return [{ sound: "chips", call: SPOKEN_BIDS[word], seat }];
      return passCues(seat, view.bids.some((bid) => bid.word === "call") ? spoken.noGrab : spoken.noCall);
    }
    case "crowned": {
      const moment = event.seat === view.seat ? undefined : ({ kind: "cards", to: event.seat } as const);
      return [{ sound: "seal", moment }];
    }
    case "opened":
      return [{ sound: "seal", moment: { kind: "stroke", title: words().brush.open } }];
    case "answered":
      return [{ sound: "pass" }];
    case "doubled": {
      const seat = event.doubles.indexOf(true);
      return seat < 0 ? [] : [{ sound: "chips", call: spoken.double, seat }];
    }
    case "played": {
      const made = event.cards.length > 0 && playsMade(view).pop();
      if (!made) return passCues(event.seat, view.plays.length % 2 ? "不要" : "要不起");
      return playCues(
        made,
        view,
        playName(made.play),
        spoken.plays[made.play.kind.replace(/.*_bomb/, "bomb") as keyof typeof spoken.plays],
      );
    }
    case "revealed": {
      const spring = springIn(view);
      if (!spring) return [];
      return [
        { sound: "spring", call: spoken[spring], moment: { kind: "blossom", title: words().brush[spring] } },
      ];
    }
  }
}

export function springIn(view: DoudizhuView) {
  const { lines } = multiplier(view);
  return (["spring", "anti_spring"] as const).find((spring) => lines.some(({ code }) => code === spring));
}

export const script: Script<DoudizhuView, GameEvent> = {
  advance,
  foresee,
  deal: dealCues,
  event: cuesOf,
  ending: settlementCues,
};
