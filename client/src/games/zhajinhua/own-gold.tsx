import { player } from "../../net/hall";
import type { ZhajinhuaView } from "./types.gen";
import type { State } from "./view";
import { words } from "./words";
import "./own-gold.css";

/** A seat shows only what was brought to this hand. This says what the player has in all, and what was topped up. */
export function OwnGold({ table, view, seat }: { table: State; view: ZhajinhuaView | null; seat: number }) {
  const t = words();
  const gold = (player.value?.gold ?? 0) - (table.sheet ? 0 : (view?.bettors[seat]?.paid ?? 0));
  const stack = table.sitters[seat]?.stack ?? 0;
  const topUp = stack - (leftAfter(table.previous) ?? stack);
  return (
    <p class="own-gold">
      <span>{t.goldInAll(gold)}</span>
      <span>{topUp > 0 ? t.toppedUp(topUp) : t.brought(stack)}</span>
    </p>
  );
}

function leftAfter(hand: State | null): number | undefined {
  if (!hand?.sheet || hand.seat === null) return undefined;
  return (hand.sitters[hand.seat]?.stack ?? 0) + (hand.sheet.net[hand.seat] ?? 0);
}
