/** Tells a player who left in mid-hand, or lost the connection, what the hand came to. */
import { effect, signal } from "@preact/signals";
import { kept } from "../browser/storage";
import { gameName } from "../games/specs";
import { ask } from "../net/ask";
import { place } from "../net/hall";
import type { HandOutcome } from "../net/routes.gen";
import { words } from "../text/words";
import "./missed.css";

/** The hand for gold that this browser was dealt into, until it has shown the end. */
const unseen = kept<{ hand: string; game: string } | null>("localStorage", "unseen-hand", null);
const missed = signal<(HandOutcome & { game: string }) | null>(null);

export function followMissedResults(): void {
  let asked: unknown = null;
  effect(() => {
    const here = place.value;
    if (!here) return;
    const table = here.t === "table" ? here : null;
    const moment = table ? `${table.hand} ${table.sheet !== null}` : here;
    if (moment === asked) return;
    asked = moment;
    const left = unseen.read();
    if (left && left.hand !== table?.hand) void lookUp(left.hand, left.game);
    if (table && table.seat !== null && !table.match)
      unseen.write(table.sheet ? null : { hand: table.hand, game: table.game });
  });
}

async function lookUp(hand: string, game: string): Promise<void> {
  const { body } = await ask<HandOutcome>(`hands/${hand}/outcome`);
  if (!body) return;
  if (unseen.read()?.hand === hand) unseen.write(null);
  if (body.ending !== "void") missed.value = { ...body, game };
}

function dismiss(): void {
  missed.value = null;
}

export function MissedResult() {
  const [t, outcome] = [words(), missed.value];
  if (!outcome) return null;
  const name = gameName(outcome.game);
  return (
    <div class="missed-result">
      <p role="status">
        {outcome.ending === "aborted" ? t.missedAborted(name) : t.missed(name, outcome.net, outcome.fee)}
      </p>
      <button type="button" onClick={dismiss}>
        {t.close}
      </button>
    </div>
  );
}
