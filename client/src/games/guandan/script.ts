import type { Cue, Script } from "../../table/script";
import { dealCues, passCues, setCall, settlementCues } from "../shedding/cues";
import { ALARM_AT } from "../shedding/pile";
import type { Play } from "./plays";
import type { GameEvent, GuandanView } from "./types.gen";
import { advance, dueAt, foresee, heir, playOf } from "./view";
import { words } from "./words";
import { zhCN } from "./zh-CN";

function callOf({ kind, top, size }: Play): string {
  return size <= 3 ? setCall(top, size) : zhCN.brush.plays[kind];
}

function flourish({ kind, size }: Play): Cue[] {
  const title = words().brush.plays[kind];
  if (kind === "bomb") return [{ sound: "bomb", moment: { kind: "splash", title } }];
  if (kind === "jokers") return [{ sound: "rocket", moment: { kind: "sword", title } }];
  if (kind === "flush") return [{ sound: "bomb", moment: { kind: "blossom", title } }];
  if (kind === "plate") return [{ sound: "plane", moment: { kind: "geese", title } }];
  return size > 3 && kind !== "full_house" ? [{ sound: "run", moment: { kind: "stroke", title } }] : [];
}

function cuesOf(event: GameEvent, view: GuandanView): Cue[] {
  if (event.e === "revealed") return [];
  const { seat } = event;
  if (event.e === "gave") {
    const call = zhCN.brush[dueAt(view, view.gifts.length - 1) ?? "return"];
    return [{ sound: "card", call, seat }];
  }
  const play = playOf(event);
  if (!play) {
    const leader = heir(view);
    return [...passCues(seat, "不要"), ...(leader === null ? [] : [{ call: zhCN.brush.heir, seat: leader }])];
  }
  const left = view.counts[seat] ?? 0;
  const after: Cue[] = left === 0 ? [{ sound: "seal" }] : left <= ALARM_AT ? [{ sound: "alarm" }] : [];
  return [{ sound: "card", call: callOf(play), seat }, ...flourish(play), ...after];
}

export const script: Script<GuandanView, GameEvent> = {
  advance,
  foresee,
  deal: (view) => [
    ...dealCues({ ...view, plays: [] }),
    ...view.resisters.slice(0, 1).map((seat) => ({ call: zhCN.brush.resist, seat })),
  ],
  event: cuesOf,
  ending: settlementCues,
};
