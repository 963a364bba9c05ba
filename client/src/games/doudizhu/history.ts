import type { Card } from "../cards";
import { isRefusal, type Play } from "../shedding/rulebook";
import { tally } from "../shedding/tally";
import { judge } from "./plays";
import type { DoudizhuView } from "./types.gen";

export interface Made {
  seat: number;
  cards: Card[];
  play: Play;
}

/** What was played, without the passes. With loose extras, cards mean what they meant in their trick. */
export function playsMade(view: DoudizhuView): Made[] {
  const made: Made[] = [];
  for (const { seat, cards } of view.plays) {
    if (cards.length === 0) continue;
    const last = made[made.length - 1];
    const verdict = judge(tally(cards), last && last.seat !== seat ? last.play : null, isStrict(view));
    if (isRefusal(verdict)) throw new Error(`the server allowed ${cards.join(" ")}: ${verdict.code}`);
    made.push({ seat, cards, play: { kind: verdict.kind, length: verdict.length, top: verdict.top } });
  }
  return made;
}

export function isStrict(view: DoudizhuView): boolean {
  return view.options.extras === "strict";
}

/** Whether the last two turns were passes, so that the last seat to play leads again. */
export function trickIsOver(view: DoudizhuView): boolean {
  return view.plays.slice(-2).every((turn) => turn.cards.length === 0);
}
