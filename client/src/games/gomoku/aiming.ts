import { useRef } from "preact/hooks";
import { noFling } from "../../browser/finger";
import { pointAt, SIDE } from "./points";

/** In points of the board. A shorter movement is a tap. */
const SLACK = 0.6;

/** Listeners for the element that covers the points. A finger that slides over it moves the aim. */
export function usePointer(onSlide: (point: string) => void) {
  const press = useRef<{ x: number; y: number; isSliding: boolean } | null>(null);
  const isMouse = useRef(false);
  const place = (event: PointerEvent) => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: (SIDE * (event.clientX - left)) / width, y: (SIDE * (event.clientY - top)) / height };
  };
  const release = () => {
    press.current = null;
  };
  const listeners = {
    ...noFling,
    onPointerDown(event: PointerEvent) {
      isMouse.current = event.pointerType === "mouse";
      press.current = event.isPrimary && !isMouse.current ? { ...place(event), isSliding: false } : null;
    },
    onPointerMove(event: PointerEvent) {
      const from = event.isPrimary && press.current;
      if (!from) return;
      const { x, y } = place(event);
      if (!from.isSliding && Math.hypot(x - from.x, y - from.y) < SLACK) return;
      // This also sends any click that ends the slide past the points' buttons.
      if (!from.isSliding) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      from.isSliding = true;
      const point = pointAt(Math.floor(x), Math.floor(y));
      if (point) onSlide(point);
    },
    onPointerUp: release,
    onPointerCancel: release,
  };
  /** A key's click has no count. */
  const isByMouse = (click: MouseEvent) => isMouse.current && click.detail > 0;
  return { listeners, isByMouse };
}
