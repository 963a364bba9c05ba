/** The turns of a hand, and what they leave on the table. */

import type { Card } from "../cards";
import { isRefusal, type Play, plain, type Refusal } from "./rulebook";
import { type Tally, tally } from "./tally";

/** A play, or with no cards a pass. */
export interface Played {
  seat: number;
  cards: Card[];
  /** A rank for each wild card among them, unless all are themselves. */
  stands?: string;
}

/** What every shedding game's view has. */
export interface SheddingView {
  seat: number | null;
  hand: Card[];
  counts: number[];
  plays: Played[];
  revealed: Card[][];
}

export interface Made extends Played {
  play: Play;
}

export type Shown = Made | "pass" | null;

/** Every render reads the whole hand back, and a turn that has been taken never changes. */
const alreadyRead = new WeakMap<Played, Made>();

/** The plays, without the passes. Cards that read in several ways mean what they meant in their trick. */
export function readBack(
  turns: readonly Played[],
  reading: (cards: Tally, toBeat: Play | null, stands: string) => Play | Refusal,
): Made[] {
  const made: Made[] = [];
  const read = ({ seat, cards, stands = "" }: Played): Made => {
    const last = made[made.length - 1];
    const verdict = reading(tally(cards), last && last.seat !== seat ? last.play : null, stands);
    if (isRefusal(verdict)) throw new Error(`the server allowed ${cards.join(" ")}: ${verdict.code}`);
    return { seat, cards, stands, play: plain(verdict) };
  };
  for (const turn of turns) {
    if (turn.cards.length === 0) continue;
    const one = alreadyRead.get(turn) ?? read(turn);
    alreadyRead.set(turn, one);
    made.push(one);
  }
  return made;
}

/** Ahead of its turn, a seat is judged as if those before it will pass. */
export function playToBeat(view: SheddingView, made: readonly Made[]): Play | null {
  const last = made[made.length - 1];
  return last && last.seat !== view.seat && !trickIsOver(view.plays, view.counts.length) ? last.play : null;
}

/** What lies before each seat. The seat on turn shows nothing, and a new lead clears the others. */
export function showing({ plays, counts }: SheddingView, made: readonly Made[]): Shown[] {
  const shown: Shown[] = counts.map(() => null);
  const toCome = [...made];
  plays.forEach(({ seat, cards }, turn) => {
    const next = cards.length > 0 ? toCome.shift() : undefined;
    if (next && trickIsOver(plays.slice(0, turn), counts.length)) shown.fill(null);
    shown[seat] = next ?? "pass";
  });
  const last = plays[plays.length - 1];
  if (last && !counts.includes(0)) shown[(last.seat + 1) % counts.length] = null;
  return shown;
}

export function afterPlay<View extends SheddingView>(view: View, played: View["plays"][number]): View {
  return {
    ...view,
    plays: [...view.plays, played],
    hand: view.hand.filter((card) => !played.cards.includes(card)),
    counts: recount(view, played.seat, -played.cards.length),
  };
}

export function recount(view: SheddingView, changed: number, by: number): number[] {
  return view.counts.map((cards, seat) => (seat === changed ? cards + by : cards));
}

/** Whether all the others have passed, so that the last seat to play leads again. */
function trickIsOver(turns: readonly Played[], seats: number): boolean {
  return turns.slice(1 - seats).every((turn) => turn.cards.length === 0);
}
