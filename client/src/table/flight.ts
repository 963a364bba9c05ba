/** Things are put where they belong at once, and then shown arriving from where they were. */
import { afterLayout } from "../device/layout";
import { prefersStill } from "../device/stillness";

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

function shift(from: DOMRect, to: DOMRect): string {
  const x = (to.left + to.right - from.left - from.right) / 2;
  const y = (to.top + to.bottom - from.top - from.bottom) / 2;
  return `translate(${x}px, ${y}px)`;
}

type Launched = [Flight, PlaybackDirection];

/** These must be under way in the very next frame, or they would be seen to jump. */
const thisFrame: Launched[] = [];
/** These start unseen, so they need not lengthen a frame that comes first. */
const boarding: Launched[] = [];

function launch(flights: Flight[], direction: PlaybackDirection): void {
  if (prefersStill() || document.hidden) return;
  for (const flight of flights) {
    const unseen = flight.scale !== undefined && direction === "normal";
    if (unseen) flight.element.setAttribute("data-boarding", "");
    (unseen ? boarding : thisFrame).push([flight, direction]);
  }
  if (thisFrame.length > 0) requestAnimationFrame(() => takeOff(thisFrame.splice(0)));
  if (flights.length > 0) afterLayout(takeOffAll);
}

const takeOffAll = () => takeOff([...thisFrame.splice(0), ...boarding.splice(0)]);

/** All are measured before any starts, so the page is laid out once. */
function takeOff(waiting: Launched[]): void {
  const measured = waiting.map(([flight, direction]) => ({
    ...flight,
    direction,
    home: flight.element.getBoundingClientRect(),
    box: flight.spot(),
  }));
  for (const { element } of measured) element.removeAttribute("data-boarding");
  for (const { element, home, box, ms, delayMs = 0, scale, direction } of measured) {
    if (!box || !element.isConnected || (!scale && Math.hypot(box.left - home.left, box.top - home.top) < 1))
      continue;
    const transform = `${shift(home, box)} scale(${scale ?? 1})`;
    const frames = scale
      ? [
          { transform, opacity: 0 },
          { opacity: 1, offset: 0.2 },
          { transform: "none", opacity: 1 },
        ]
      : [{ transform }, { transform: "none" }];
    element.animate(frames, { duration: ms, delay: delayMs, direction, easing: EASE_OUT, fill: "backwards" });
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
