/** Things are put where they belong at once, and then shown arriving from where they were. */

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

export const prefersStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const boxOf = (element: Element | null | undefined): DOMRect | undefined =>
  element?.getBoundingClientRect();

export const seatBox = (seat: number | undefined) => boxOf(document.querySelector(`[data-seat="${seat}"]`));

/** Where the deck lies in a game whose dealer has no seat. */
export const deckBox = (): DOMRect => new DOMRect(innerWidth / 2, innerHeight * 0.36, 0, 0);

export interface Flight {
  element: Element;
  /** Its other end. With none, the element stays put. */
  box: DOMRect | undefined;
  ms: number;
  delayMs?: number;
  /** Its size at the other end, where it is also unseen. */
  scale?: number;
}

function shift(from: DOMRect, to: DOMRect): string {
  const x = (to.left + to.right - from.left - from.right) / 2;
  const y = (to.top + to.bottom - from.top - from.bottom) / 2;
  return `translate(${x}px, ${y}px)`;
}

/** All are measured before any starts, so the page is laid out once. */
function launch(flights: Flight[], direction: PlaybackDirection): void {
  if (prefersStill()) return;
  const homes = flights.map(({ element }) => element.getBoundingClientRect());
  flights.forEach(({ element, box, ms, delayMs = 0, scale }, index) => {
    const home = homes[index];
    if (!box || !home) return;
    const away = { transform: `${shift(home, box)} scale(${scale ?? 1})`, opacity: scale ? 0 : 1 };
    element.animate([away, { opacity: 1, offset: 0.2 }, { transform: "none", opacity: 1 }], {
      duration: ms,
      delay: delayMs,
      direction,
      easing: EASE_OUT,
      fill: "backwards",
    });
  });
}

export const flyIn = (flights: Flight[]): void => launch(flights, "normal");

/** For elements that the style sheet has already hidden. */
export const flyAway = (flights: Flight[]): void => launch(flights, "reverse");

/** Ends every entrance, for a table that was already laid when the page came to it. */
export function skipEntrances(): void {
  for (const animation of document.querySelector(".table")?.getAnimations?.({ subtree: true }) ?? []) {
    if (animation.effect?.getTiming().iterations === 1) animation.finish();
  }
}
