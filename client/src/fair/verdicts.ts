/** What this browser remembers of its deals: those still to be checked, and how the rest came out. */
import { signal } from "@preact/signals";
import { kept } from "../browser/storage";
import { type Fault, isFault, type ObservedHand, type Verdict } from "./observed";

const PENDING_KEPT = 24;
const VERDICTS_KEPT = 16;

interface Tally {
  verdicts: [hand: string, verdict: Verdict][];
  sealed: number;
  /** Deals that never reached a verified end. */
  unfinished: number;
  failed: number;
}

const pending = kept<ObservedHand[]>("localStorage", "deals-pending", []);
const stored = kept<Tally>("localStorage", "deals", { verdicts: [], sealed: 0, unfinished: 0, failed: 0 });

export const tally = signal(stored.read());

/** A failed check that the player has yet to be told of. */
export const alarm = signal<{ hand: string; fault: Fault } | null>(null);

export const verdictOn = (hand: string): Verdict | undefined =>
  tally.value.verdicts.find(([one]) => one === hand)?.[1];

export const awaiting = (): ObservedHand[] => pending.read();

const without = (hand: string) => pending.read().filter((one) => one.hand !== hand);

export function keep(seen: ObservedHand): void {
  if (seen.seat === null) return;
  const all = [seen, ...without(seen.hand)];
  pending.write(all);
  for (const oldest of all.slice(PENDING_KEPT)) recordVerdict(oldest, "unfinished");
}

export const forget = (seen: ObservedHand): void => pending.write(without(seen.hand));

export function recordVerdict(seen: ObservedHand, verdict: Verdict): void {
  forget(seen);
  const before = stored.read();
  const counts = seen.seat !== null && !before.verdicts.some(([hand]) => hand === seen.hand);
  const missed = verdict === "unfinished" || (verdict === "uncut" && !seen.duplicate);
  tally.value = {
    verdicts: [[seen.hand, verdict], ...before.verdicts.slice(0, VERDICTS_KEPT - 1)],
    sealed: before.sealed + Number(counts && (verdict === "verified" || verdict === "late")),
    unfinished: before.unfinished + Number(counts && missed),
    failed: before.failed + Number(counts && isFault(verdict)),
  };
  stored.write(tally.value);
}
