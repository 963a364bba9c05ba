import { PIPS } from "../../ink/card";
import { NO_TRUMP } from "./order";
import { words } from "./words";

/** A trump suit's sign, or the words for none. */
export function TrumpSign({ trump }: { trump: string }) {
  const t = words();
  if (trump === NO_TRUMP) return <span class="trump-sign">{t.suits.n}</span>;
  const suit = trump as keyof typeof PIPS;
  return (
    <svg
      class={/[hd]/.test(suit) ? "trump-sign red" : "trump-sign"}
      viewBox="0 0 20 20"
      role="img"
      aria-label={t.suits[suit]}
    >
      <path d={PIPS[suit]} />
    </svg>
  );
}
