import { useLayoutEffect } from "preact/hooks";

/** Binds lowercase keys while no dialog is open. A key bound to undefined keeps its usual meaning. */
export function useShortcuts(bindings: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = bindings[event.key.toLowerCase()];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || modified || document.querySelector("[role=dialog]")) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
