import { useMemo } from "preact/hooks";
import { PIPS } from "../../ink/card";
import { Picture } from "../../ink/picture";
import type { Card } from "../cards";
import { rankName } from "../two-decks/cards";
import { wildOf } from "./plays";

const BRUSH_JOKERS: Record<string, string> = { B: "小王", R: "大王" };
const BRUSH_WILD = "配";

/** A card that is read by its top edge, with the suit beside the rank. */
export function Tile({ card, level }: { card: Card; level: string }) {
  return useMemo(() => {
    const joker = BRUSH_JOKERS[card];
    const isWild = card === wildOf(level);
    const pip = (
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={PIPS[card.charAt(1) as keyof typeof PIPS]} />
      </svg>
    );
    const look = `tile${/[hdR]/.test(card) ? " red" : ""}${isWild ? " wild" : card.startsWith(level) ? " level" : ""}`;
    return (
      <span class={look} aria-hidden="true">
        <b class={joker ? "tile-joker" : card.startsWith("T") ? "ten" : ""}>
          {joker ?? rankName(card.charAt(0))}
          {!joker && pip}
        </b>
        {card === "B" || card === "R" ? <Picture of={["court", card]} /> : <i>{isWild ? BRUSH_WILD : pip}</i>}
      </span>
    );
  }, [card, level]);
}
