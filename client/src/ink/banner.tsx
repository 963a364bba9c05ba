import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { makeRoomAbove } from "../browser/stage";

/** Most trouble is over sooner, and is not worth moving the screen for. */
const DELAY_MS = 800;

/** A strip along the top. No table has a corner to spare, so the screen shrinks to make room. */
export function Banner({ children }: { children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      makeRoomAbove(true);
      setDue(true);
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      makeRoomAbove(false);
    };
  }, []);
  return (
    <p class="banner" role="status">
      {due && children}
    </p>
  );
}
