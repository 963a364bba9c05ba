/**
 * Back, whether it is Escape, a remote's key or the browser's own. While anything wants it, one extra
 * history entry stands guard, because a TV's Back key may reach the page in no other way.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

const GUARD = "guard";
const handlers: { current: () => void }[] = [];
let unwinding = false;

function postGuard(): void {
  if (unwinding) return;
  const guarded = history.state === GUARD;
  if (handlers.length > 0 && !guarded) history.pushState(GUARD, "");
  if (handlers.length === 0 && guarded) {
    unwinding = true;
    history.back();
  }
}

const goBack = () => handlers[handlers.length - 1]?.current();

/** Takes Back for as long as the component is the newest to ask for it. */
export function useBack(onBack: () => void): void {
  const handler = useRef(onBack);
  handler.current = onBack;
  useLayoutEffect(() => {
    handlers.push(handler);
    postGuard();
    return () => {
      handlers.splice(handlers.indexOf(handler), 1);
      // The next screen may be about to ask for it.
      setTimeout(postGuard);
    };
  }, []);
}

/** Takes Back while it is shown, as to lower cards or drop an aim: a remote cannot tap the table. */
export function OnBack({ onBack }: { onBack(): void }) {
  useBack(onBack);
  return null;
}

export function followBack(): void {
  addEventListener("popstate", () => {
    if (!unwinding && history.state !== GUARD) goBack();
    unwinding = false;
    setTimeout(postGuard);
  });
  addEventListener("keydown", (event) => {
    if (!/^(Escape|GoBack|BrowserBack)$/.test(event.key) || handlers.length === 0) return;
    event.preventDefault();
    goBack();
  });
}
