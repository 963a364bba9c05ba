/** Keeping a seat's view up to date, and reading the table from it. */

import { afterPlay, type Made, readBack } from "../shedding/history";
import { isBomb } from "../shedding/rulebook";
import { reading } from "./plays";
import type { GameEvent, PaodekuaiView } from "./types.gen";

/** The view that the server would send after this event. */
export function advance(view: PaodekuaiView, event: GameEvent): PaodekuaiView {
  return event.e === "played" ? afterPlay(view, event) : { ...view, revealed: event.hands };
}

export function playsMade(view: PaodekuaiView): Made[] {
  return readBack(view.plays, (cards, toBeat) => reading(cards, toBeat, view.options));
}

/** 报单 binds the seat before the one with a single card. */
export function nextHasOne({ seat, counts }: PaodekuaiView): boolean {
  return seat !== null && counts[(seat + 1) % counts.length] === 1;
}

/** The seat's bombs that nobody has beaten. Any play by another seat right after one is a higher bomb. */
export function unbeatenBombs(made: readonly Made[], by: number): number {
  return made.filter(
    ({ seat, play }, turn) => seat === by && isBomb(play) && (made[turn + 1]?.seat ?? by) === by,
  ).length;
}
