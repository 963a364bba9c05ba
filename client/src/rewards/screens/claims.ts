import { batch, signal } from "@preact/signals";
import { toast } from "../../ink/toast";
import { ask } from "../../net/ask";
import { player } from "../../net/hall";
import { adopt, refreshSummary } from "../summary";
import type { Claim, Claimed, Outcome } from "../types.gen";
import { explain } from "./words";

export type Prize = Record<string, number>;

/** The prize that is having its moment. */
export const justWon = signal<Prize | null>(null);

const unanswered = new Set<string>();

/** Gives null when the claim was denied, which the player is told, or is already on its way. */
export async function claim(request: Claim, { quietly = false } = {}): Promise<Outcome | null> {
  const key = JSON.stringify(request);
  if (unanswered.has(key)) return null;
  unanswered.add(key);
  const { body, denial } = await ask<Claimed>("claim", request);
  unanswered.delete(key);
  if (denial) {
    if (denial.code !== "signed_out") toast(explain(denial));
    // The screen that offered it was out of date, or only the answer was lost.
    if (denial.code !== "too_fast") void refreshSummary();
    return null;
  }
  const { outcome, summary } = body;
  const { prize = {}, fresh = true } = outcome;
  batch(() => {
    adopt(summary);
    player.value &&= { ...player.value, name: summary.name, gold: summary.gold };
    if (fresh && !quietly && Object.keys(prize).length > 0) justWon.value = prize;
  });
  return outcome;
}

/** For a button that stays after its claim, where the second half of a double tap would spend again. */
export const singly = (press: () => unknown) => (event: MouseEvent) => {
  if (event.detail < 2) press();
};
