/** How cards come into the hand, and move within it. */
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStill } from "../../browser/stillness";
import { CardFace } from "../../ink/card";
import { atDeck, flyIn } from "../../table/flight";
import type { Card } from "../cards";

/** Where the hand's cards were last drawn, so that a play can fly from there. */
export const lastHeld = new Map<Card, DOMRect>();

const fliers = (row: HTMLElement | null) =>
  [...(row?.querySelectorAll<HTMLElement>("[data-card]") ?? [])].map((button) => ({
    button,
    card: button.dataset.card as Card,
    element: button.firstElementChild as HTMLElement,
  }));

/** Long enough for the play to have left. */
const GAP_MS = 110;

/** The hand as it is laid out. Cards that have just gone keep their places, so the rest close up after them. */
export function useGaps(shown: readonly Card[]): readonly Card[] {
  const laid = useRef(shown);
  const [, redraw] = useState(shown);
  const left = laid.current.filter((card) => shown.includes(card));
  const gaps = left.length < laid.current.length && left.join() === shown.join() && !prefersStill();
  if (!gaps) laid.current = shown;
  useEffect(() => {
    if (!gaps) return;
    const timer = setTimeout(() => {
      laid.current = shown;
      redraw(shown);
    }, GAP_MS);
    return () => clearTimeout(timer);
  }, [gaps, shown.join()]);
  return laid.current;
}

/** Held cards glide when the hand closes up or is sorted. */
export function useGliding(row: RefObject<HTMLElement>, shown: readonly Card[]): void {
  useLayoutEffect(() => {
    const flights = fliers(row.current).flatMap(({ card, element }) => {
      const box = lastHeld.get(card);
      return box?.width ? [{ element, spot: () => box, ms: 220 }] : [];
    });
    flyIn(flights);
  }, [shown.join()]);
  useEffect(() => noteHeld(row.current));
  useLayoutEffect(() => () => lastHeld.clear(), []);
}

/** Measured from the button, which never flies. */
function noteHeld(row: HTMLElement | null): void {
  lastHeld.clear();
  for (const { button, card, element } of fliers(row)) {
    const { left, top } = button.getBoundingClientRect();
    lastHeld.set(card, new DOMRect(left, top, element.offsetWidth, element.offsetHeight));
  }
}

/** A held card. One that is being dealt appears when it leaves the deck. */
export function Flier({ card, dealtInMs }: { card: Card; dealtInMs: number | undefined }) {
  const flier = useRef<HTMLSpanElement>(null);
  const [due, setDue] = useState(() => dealtInMs === undefined || prefersStill());
  useLayoutEffect(() => {
    const element = flier.current;
    if (due || !element) return;
    const timer = setTimeout(() => {
      setDue(true);
      flyIn([{ element, spot: atDeck, ms: 340, scale: 0.45 }]);
    }, dealtInMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <span class="flier" ref={flier}>
      {due && <CardFace card={card} />}
    </span>
  );
}
