import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace, cardName } from "../../ink/card";
import { atSeat, flyIn } from "../../table/flight";
import type { Card } from "../cards";
import "../shedding/pile.css";

interface GildedProps {
  cards: readonly Card[];
  /** Which of them to mark, such as wild cards or trumps. */
  gilds(card: Card): boolean;
}

/** Cards in the order given. */
export function Gilded({ cards, gilds }: GildedProps) {
  return (
    <span class="fan" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card, at) => (
        <span key={at} class={gilds(card) ? "slot laid-gilt" : "slot"}>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}

interface PileProps extends GildedProps {
  name?: string;
  /** The seat that they fly in from. Without one they were already lying there. */
  from?: number;
}

export function Pile({ cards, gilds, name, from }: PileProps) {
  const pile = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (from === undefined) return;
    const slots = [...(pile.current?.querySelectorAll(".slot") ?? [])];
    flyIn(
      slots.map((element, at) => ({ element, spot: atSeat(from), ms: 280, delayMs: at * 18, scale: 0.5 })),
    );
  }, []);
  return (
    <div class="pile" ref={pile}>
      <Gilded cards={cards} gilds={gilds} />
      {name && <span class="pile-name brush">{name}</span>}
    </div>
  );
}
