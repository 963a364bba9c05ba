/** The page's copy of the player's bag and red dots, and of the hall's clock. */
import { computed, signal } from "@preact/signals";
import { ask } from "../net/ask";
import { place } from "../net/hall";
import { link } from "../net/socket";
import type { Summary } from "./types.gen";
import "./backs/backs.css";

const RETRY_MS = 5_000;

export const summary = signal<Summary | null>(null);

let heardAt = 0;
let timer = 0;

export const owned = (asset: string): number => summary.value?.bag[asset] ?? 0;

/** The server's time. The device's date may be anything. */
export const hallNow = (): number => (summary.peek()?.now_ms ?? 0) + performance.now() - heardAt;

export function adopt(fresh: Summary): void {
  if (fresh.now_ms < (summary.peek()?.now_ms ?? 0)) return;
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
  const { body } = await ask<Summary>("rewards");
  if (body) adopt(body);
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
  document.addEventListener("visibilitychange", () => document.hidden || refreshSummary());
}
