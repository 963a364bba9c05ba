/** Watches every table, keeps what it is shown, and has each deal checked when its hand is over. */
import { pause } from "../browser/pause";
import { loadersOf } from "../games/loaders";
import { hasDeck } from "../games/specs";
import { ask } from "../net/ask";
import { place } from "../net/hall";
import { match as playedMatch } from "../net/match";
import { revealedUnder } from "../net/nonces";
import type { TableState } from "../net/table";
import type { Opening } from "../net/wire.gen";
import { isFault, type ObservedHand, type Verdict } from "./observed";
import { alarm, awaiting, forget, keep, recordVerdict, verdictOn } from "./verdicts";

const SIGHTS_KEPT = 8;
/** The last play is landing. */
const CHECK_AFTER_MS = 400;
const LONGEST_WAIT_MS = 26 * 3_600_000;

let watched: ObservedHand | null = null;
const checking = new Set<string>();
const dissolved = new Set<string | undefined>();

export function observeDeals(): void {
  playedMatch.subscribe((now) => void (now?.dissolved && dissolved.add(now.id)));
  place.subscribe((here) => {
    const table = here?.t === "table" ? here : null;
    if (watched && watched.hand !== table?.hand) putAside();
    if (table && hasDeck(table.game)) watch(table);
    else if (here?.t === "lobby" && !here.unfinished) catchUp();
  });
  addEventListener("pagehide", () => watched && !verdictOn(watched.hand) && keep(watched));
}

function putAside(): void {
  if (watched && !verdictOn(watched.hand)) keep(watched);
  watched = null;
}

function watch(table: TableState): void {
  if (!watched) {
    watched = awaiting().find(({ hand }) => hand === table.hand) ?? begin(table);
    catchUp();
  }
  const seen = watched;
  if (checking.has(seen.hand) || verdictOn(seen.hand)) return;
  const { header, seat, nonces = [], sheet } = table;
  if (header !== seen.header || seat !== seen.seat) conclude(seen, "header");
  else if (seen.nonces.length > 0 && nonces.join() !== seen.nonces.join()) conclude(seen, "nonce");
  else if (sheet?.reason === "aborted") {
    // In a match it waits for `catchUp`, by when the page knows whether the players ended it.
    if (!table.match) conclude(seen, "unfinished");
  } else {
    note(seen, table);
    if (sheet && !seen.duplicate) void inTurn(seen, () => check(seen, table.opening ?? {}));
  }
}

/** Storage is slow, so events are written only with the next whole view, or when the page leaves. */
function note(seen: ObservedHand, { nonces = [], view, events }: TableState): void {
  seen.nonces = nonces;
  const last = seen.sights[seen.sights.length - 1];
  if (last && last.view === view) last.events = events;
  else {
    if (view !== null) seen.sights = [...seen.sights.slice(0, SIGHTS_KEPT - 1), { view, events }];
    keep(seen);
  }
}

function begin({ hand, game, header, seat, sitters, match }: TableState): ObservedHand {
  const duplicate = match === "duplicate";
  return {
    hand,
    game,
    header,
    seat,
    seats: sitters.length,
    duplicate,
    match: match ? playedMatch.peek()?.id : undefined,
    nonces: [],
    revealed: false,
    sights: [],
    askAt: 0,
  };
}

/** A check that cannot be made now, for want of the network, is left for `catchUp`. */
async function inTurn(seen: ObservedHand, work: () => Promise<void>): Promise<void> {
  checking.add(seen.hand);
  await pause(CHECK_AFTER_MS);
  await work().catch(() => keep(seen));
  checking.delete(seen.hand);
}

async function check(seen: ObservedHand, opening: Opening): Promise<void> {
  const { verifyDeal } = await import("./verify");
  const rules = await loadersOf(seen.game)?.dealing?.();
  const revealed = revealedUnder(seen.header, seen.seat);
  const verdict = rules ? verifyDeal({ ...seen, revealed }, opening, rules.dealing) : "unfinished";
  conclude(seen, verdict);
}

/** Hands whose end the page missed, and duplicate's, are opened in the player's own record of them. */
function catchUp(): void {
  for (const seen of awaiting()) {
    const due = seen.hand !== watched?.hand && !checking.has(seen.hand) && seen.askAt <= Date.now();
    if (due) void inTurn(seen, () => checkByRecord(seen));
  }
}

async function checkByRecord(seen: ObservedHand): Promise<void> {
  const { body, denial } = await ask<{ proof: Opening & Pick<ObservedHand, "nonces"> }>(
    `hands/${seen.hand}/record`,
  );
  if (body) return check(seen.nonces.length > 0 ? seen : { ...seen, nonces: body.proof.nonces }, body.proof);
  if (["offline", "too_fast"].includes(denial.code)) return;
  const askAt = Number(denial.params.opens_ms);
  if (seen.duplicate && askAt < Date.now() + LONGEST_WAIT_MS) keep({ ...seen, askAt });
  // A hand that the players voted away is not one that the hall kept from them.
  else if (dissolved.has(seen.match)) forget(seen);
  else conclude(seen, "unfinished");
}

function conclude(seen: ObservedHand, verdict: Verdict): void {
  recordVerdict(seen, verdict);
  if (isFault(verdict)) alarm.value = { hand: seen.hand, fault: verdict };
}
