/** The page's copy of the player's bag and red dots, and of the hall's clock. */
import { computed, signal } from "@preact/signals";
import { ask } from "../net/ask";
import { news, place, player } from "../net/hall";
import { link } from "../net/socket";
import type { Summary } from "./types.gen";
import "./backs/backs.css";

const RETRY_MS = 5_000;
/** One reply overtakes another by less. More, and the hall's clock has been set back. */
const OVERTAKEN_MS = 15_000;

export const summary = signal<Summary | null>(null);

let heardAt = 0;
let timer = 0;

export const owned = (asset: string): number => summary.value?.bag[asset] ?? 0;

/** The server's time. The device's date may be anything. */
export const hallNow = (): number => (summary.peek()?.now_ms ?? 0) + performance.now() - heardAt;

export function adopt(fresh: Summary): void {
  const olderByMs = (summary.peek()?.now_ms ?? 0) - fresh.now_ms;
  if (olderByMs > 0 && olderByMs < OVERTAKEN_MS) return;
  // The reply to a claim may have been lost. Away from the lobby the socket knows the gold better.
  const me = player.peek();
  if (me && place.peek()?.t === "lobby" && (me.gold !== fresh.gold || me.name !== fresh.name)) {
    player.value = { ...me, name: fresh.name, gold: fresh.gold };
  }
  heardAt = performance.now();
  summary.value = fresh;
  document.documentElement.dataset.back = fresh.card_back ?? "";
  refreshIn(fresh.stale_ms - fresh.now_ms);
}

function refreshIn(ms: number): void {
  clearTimeout(timer);
  // Every page goes stale at midnight, so they spread out a little.
  timer = window.setTimeout(refreshSummary, ms + Math.random() * 1000);
}

export async function refreshSummary(): Promise<void> {
  if (link.peek() !== "open") return;
  const before = player.peek();
  const { body } = await ask<Summary>("rewards");
  // Gold that changed meanwhile is newer than this answer.
  if (body)
    adopt(player.peek()?.gold === before?.gold ? body : { ...body, gold: player.peek()?.gold ?? body.gold });
  else refreshIn(RETRY_MS);
}

/** Asks on connecting, on reaching the lobby, and on waking, since a sleeping phone's clock stands still. */
export function followSummary(): void {
  const inLobby = computed(() => (link.value === "open" && place.value ? place.value.t === "lobby" : null));
  let before: boolean | null = null;
  inLobby.subscribe((now) => {
    if (now || before === null) void refreshSummary();
    before = now;
  });
  news.subscribe(() => inLobby.peek() && void refreshSummary());
  document.addEventListener("visibilitychange", () => document.hidden || refreshSummary());
}
