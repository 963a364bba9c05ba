/** Which reward's screen is open over the lobby. */
import { signal } from "@preact/signals";
import { player } from "../net/hall";
import type { zhCN } from "../text/zh-CN";

export type ScreenName = keyof typeof zhCN.brush.rewards;

export interface Opened {
  screen: ScreenName;
  /** The pack to show at once. */
  code?: string;
  /** The game to sit down at after the quiz. */
  game?: string | null;
}

export const opened = signal<Opened | null>(null);

export function openReward(reward: Opened): void {
  opened.value = reward;
}

export function closeReward(): void {
  opened.value = null;
}

/** The code stays in the address until the visitor is let in, so that a reload before then keeps it. */
export function followGiftLink(): void {
  let code = new URLSearchParams(location.search).get("gift");
  player.subscribe((me) => {
    if (!me || !code) return;
    history.replaceState(history.state, "", location.pathname);
    openReward({ screen: "gifts", code });
    code = null;
  });
}
