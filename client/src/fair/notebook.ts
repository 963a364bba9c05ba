/** What this browser remembers of its deals: those still to be checked, and how the rest came out. */
import { signal } from "@preact/signals";
import { kept } from "../device/storage";
import { type Fault, isFault, type Testimony, type Verdict } from "./testimony";

const PENDING_KEPT = 24;
const VERDICTS_KEPT = 16;

interface Book {
  verdicts: [hand: string, verdict: Verdict][];
  sealed: number;
  /** Deals that never reached a verified end. */
  unfinished: number;
  failed: number;
}

const pending = kept<Testimony[]>("localStorage", "deals-pending", []);
const stored = kept<Book>("localStorage", "deals", { verdicts: [], sealed: 0, unfinished: 0, failed: 0 });

export const book = signal(stored.read());

/** A failed check that the player has yet to be told of. */
export const alarm = signal<{ hand: string; fault: Fault } | null>(null);

export const verdictOn = (hand: string): Verdict | undefined =>
  book.value.verdicts.find(([one]) => one === hand)?.[1];

export const awaiting = (): Testimony[] => pending.read();

const without = (hand: string) => pending.read().filter((one) => one.hand !== hand);

export function keep(seen: Testimony): void {
  if (seen.seat === null) return;
  const all = [seen, ...without(seen.hand)];
  pending.write(all);
  for (const oldest of all.slice(PENDING_KEPT)) enter(oldest, "unfinished");
}

export const forget = (seen: Testimony): void => pending.write(without(seen.hand));

export function enter(seen: Testimony, verdict: Verdict): void {
  forget(seen);
  const before = stored.read();
  const counts = seen.seat !== null && !before.verdicts.some(([hand]) => hand === seen.hand);
  const missed = verdict === "unfinished" || (verdict === "uncut" && !seen.duplicate);
  book.value = {
    verdicts: [[seen.hand, verdict], ...before.verdicts.slice(0, VERDICTS_KEPT - 1)],
    sealed: before.sealed + Number(counts && (verdict === "verified" || verdict === "late")),
    unfinished: before.unfinished + Number(counts && missed),
    failed: before.failed + Number(counts && isFault(verdict)),
  };
  stored.write(book.value);
}
