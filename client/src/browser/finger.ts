/** For whatever a finger is dragged over: a hand of cards, a rack, a board. */
import { useLayoutEffect } from "preact/hooks";

/** A shorter movement may be a tap, whose click must still come. */
const SLIDE_PX = 12;

let landed: Touch | undefined;

/** Chromium takes a quick slide for a fling though nothing scrolls, and spends the next tap on stopping it. */
export const noFling = {
  onTouchStart({ touches }: TouchEvent) {
    landed = touches[0];
  },
  onTouchMove(event: TouchEvent) {
    const [now, from] = [event.touches[0], landed];
    const hasSlid =
      now && from && Math.hypot(now.clientX - from.clientX, now.clientY - from.clientY) > SLIDE_PX;
    if (hasSlid && event.cancelable) event.preventDefault();
  },
};

type Listener = (event: PointerEvent) => void;

/** Follows a finger or the mouse anywhere on the page. */
export function useFinger(move: Listener, lift: Listener, cancel: Listener): void {
  useLayoutEffect(() => {
    addEventListener("pointermove", move);
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", cancel);
    return () => {
      removeEventListener("pointermove", move);
      removeEventListener("pointerup", lift);
      removeEventListener("pointercancel", cancel);
    };
  });
}
