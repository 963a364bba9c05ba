import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** How far each key scrolls, in screens. */
const SCROLLS: Record<string, number> = { ArrowUp: -0.4, ArrowDown: 0.4, PageUp: -0.9, PageDown: 0.9 };

/** A page of text has no buttons for a remote's arrows to move between, so they scroll it. */
export function useScrollKeys(page: RefObject<HTMLElement>, wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted) return;
    const scroll = (event: KeyboardEvent) => {
      const screens = SCROLLS[event.key];
      if (!screens || !page.current) return;
      event.preventDefault();
      page.current.scrollTop += screens * page.current.clientHeight;
    };
    addEventListener("keydown", scroll);
    return () => removeEventListener("keydown", scroll);
  }, [page, wanted]);
}
