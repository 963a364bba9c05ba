/** Which reward's screen is open over the lobby. */
import { signal } from "@preact/signals";
import { player } from "../net/hall";
import type { Shelf } from "./screens/wares";
import type { Screens } from "./types.gen";

export type ScreenName = keyof Screens;

export interface Opened {
  screen: ScreenName;
  /** The pack to show at once. */
  code?: string;
  /** The game to sit down at after the quiz. */
  game?: string | null;
  /** The shop's shelf to start at. */
  shelf?: Shelf;
  /** It was reached through 福利, which comes back when it is closed. */
  inWelfare?: boolean;
}

export const opened = signal<Opened | null>(null);

export function openReward(reward: Opened): void {
  const from = opened.value;
  const inWelfare = reward.screen !== "welfare" && (from?.screen === "welfare" || from?.inWelfare);
  opened.value = { ...reward, inWelfare };
}

export function closeReward(): void {
  opened.value = opened.value?.inWelfare ? { screen: "welfare" } : null;
}

/** Closes 福利 too. */
export function leaveRewards(): void {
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
