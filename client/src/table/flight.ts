/** Things are put where they belong at once, and then shown arriving from where they were. */
import { paced } from "../browser/elder";
import { prefersStill } from "../browser/stillness";

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

/** Finds a place on the screen. It is asked once the page is laid out. */
export type Spot = () => DOMRect | undefined;

export const atSeat =
  (seat: number | undefined): Spot =>
  () =>
    document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();

/** Where the deck lies in a game whose dealer has no seat. */
export const atDeck: Spot = () => new DOMRect(innerWidth / 2, innerHeight * 0.36, 0, 0);

export interface Flight {
  element: Element;
  /** Its other end. */
  spot: Spot;
  ms: number;
  delayMs?: number;
  /** Its size at the other end, where it is also unseen. */
  scale?: number;
}

/** The transform that puts it at its other end, unless it has nowhere to go. */
function farEnd({ element, spot, scale }: Flight): string | undefined {
  const home = element.getBoundingClientRect();
  const box = spot();
  if (!box || (!scale && Math.hypot(box.left - home.left, box.top - home.top) < 1)) return undefined;
  const x = (box.left + box.right - home.left - home.right) / 2;
  const y = (box.top + box.bottom - home.top - home.bottom) / 2;
  return `translate(${x}px, ${y}px) scale(${scale ?? 1})`;
}

function launch(flights: Flight[], direction: PlaybackDirection): void {
  if (flights.length === 0 || prefersStill() || document.hidden) return;
  // Once the whole render is done, and before it is painted.
  void Promise.resolve().then(() => takeOff(flights, direction));
}

/** All are measured before any moves, so the page is laid out once. */
function takeOff(flights: Flight[], direction: PlaybackDirection): void {
  const measured = flights.map((flight) => ({ ...flight, transform: farEnd(flight) }));
  for (const { element, transform, ms, delayMs = 0, scale } of measured) {
    if (!transform || !element.isConnected) continue;
    const frames = scale
      ? [
          { transform, opacity: 0 },
          { opacity: 1, offset: 0.2 },
          { transform: "none", opacity: 1 },
        ]
      : [{ transform }, { transform: "none" }];
    element.animate(frames, {
      duration: paced(ms),
      delay: paced(delayMs),
      direction,
      easing: EASE_OUT,
      fill: "backwards",
    });
  }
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
