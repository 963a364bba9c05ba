import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { atDeck, type Flight, flyIn, prefersStill } from "../../table/flight";
import type { Card } from "../cards";

/** Where the hand's cards were before it last changed, so that a play can fly from there. */
export const lastHeld = new Map<Card, DOMRect>();

const fliers = (row: HTMLElement | null) =>
  [...(row?.querySelectorAll<HTMLElement>("[data-card]") ?? [])].map((button) => ({
    card: button.dataset.card as Card,
    element: button.firstElementChild as Element,
  }));

/** Dealt cards fly in from the deck, and held ones glide when the hand closes up or is sorted. */
export function useGliding(row: RefObject<HTMLElement>, shown: readonly Card[], dealing: boolean): void {
  const order = shown.join();
  const drawn = useRef<string | null>(null);
  // While rendering, because an effect would find the cards already moved.
  if (drawn.current !== order && !prefersStill()) {
    lastHeld.clear();
    for (const { card, element } of fliers(row.current)) {
      lastHeld.set(card, (element.firstElementChild as Element).getBoundingClientRect());
    }
  }
  useLayoutEffect(() => {
    const first = drawn.current === null;
    drawn.current = order;
    if (first && !dealing) return;
    const flights = fliers(row.current).map(({ card, element }, index): Flight => {
      const box = lastHeld.get(card);
      if (box) return { element, spot: () => box, ms: 220 };
      return { element, spot: atDeck, ms: first ? 320 : 550, delayMs: first ? index * 32 : 0, scale: 0.45 };
    });
    flyIn(flights);
  }, [order]);
}
