import { useRef, useState } from "preact/hooks";
import { useFinger } from "../../browser/finger";

/** Follows a finger over the cards. A sweep of one card is a tap. */
export function useSweep<Spot extends { key: string }>(
  spotAt: (element: Element | null) => Spot | undefined,
  holding: { tap(spot: Spot): void; sweep(spots: Spot[]): void },
) {
  const path = useRef<Spot[]>([]);
  const [, redraw] = useState(path.current);
  const follow = (next: Spot[]) => {
    path.current = next;
    redraw(next);
  };
  const cancel = () => path.current.length > 0 && follow([]);
  const move = ({ clientX, clientY }: PointerEvent) => {
    const spot = path.current.length > 0 && spotAt(document.elementFromPoint(clientX, clientY));
    if (spot && !path.current.includes(spot)) follow([...path.current, spot]);
  };
  const lift = () => {
    const [first, second] = path.current;
    if (second) holding.sweep(path.current);
    else if (first) holding.tap(first);
    cancel();
  };
  useFinger(move, lift, cancel);
  return { swept: path.current.map(({ key }) => key), start: (spot: Spot) => follow([spot]) };
}
