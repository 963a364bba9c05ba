import { useRef, useState } from "preact/hooks";
import { noFling } from "../../browser/finger";

/** In points of the board. A shorter movement is a tap. */
const SLACK = 0.3;

export interface Drag {
  from: string;
  /** In points, from the top left one. */
  x: number;
  y: number;
}

interface Handlers {
  pointAt(x: number, y: number): string | undefined;
  mayLift(point: string): boolean;
  onLift(point: string): void;
  onDrop(from: string, to: string | undefined): void;
}

/** The piece in the player's fingers, and the listeners for the element that covers the 9 by 10 points. */
export function useDrag({ pointAt, mayLift, onLift, onDrop }: Handlers) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<(Drag & { pointer: number; moved: boolean }) | null>(null);
  const place = (event: PointerEvent) => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: (9 * (event.clientX - left)) / width - 0.5, y: (10 * (event.clientY - top)) / height - 0.5 };
  };
  const ownPress = (event: PointerEvent) =>
    press.current?.pointer === event.pointerId ? press.current : null;
  const cancel = () => {
    press.current = null;
    setDrag(null);
  };
  const listeners = {
    ...noFling,
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      const at = place(event);
      const from = pointAt(at.x, at.y);
      press.current = from && mayLift(from) ? { ...at, from, pointer: event.pointerId, moved: false } : null;
    },
    onPointerMove(event: PointerEvent) {
      const [held, at] = [ownPress(event), place(event)];
      if (!held || (!held.moved && Math.hypot(at.x - held.x, at.y - held.y) < SLACK)) return;
      if (!held.moved) {
        held.moved = true;
        // This also sends the click that ends the drag past the points' buttons.
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        onLift(held.from);
      }
      setDrag({ ...at, from: held.from });
    },
    onPointerUp(event: PointerEvent) {
      const [held, at] = [ownPress(event), place(event)];
      if (!held) return;
      cancel();
      if (held.moved) onDrop(held.from, pointAt(at.x, at.y));
    },
    onPointerCancel: cancel,
  };
  return { drag, listeners };
}
