/**
 * Keeps the focus on a button, inside the top dialog if there is one, so that a remote control always works.
 * When its button goes, the focus falls to the one with the highest `data-preferred`.
 */

/** Where the focus fell by itself. It moves on to a better button; a player's own choice stays. */
let fallen: Element | null = null;

/** Text fields count, and so do the lines of a long list, which scrolls as the focus moves down it. */
export function reachableButtons(): HTMLElement[] {
  const dialogs = document.querySelectorAll("[role=dialog]");
  const scope = dialogs[dialogs.length - 1] ?? document.body;
  return [...scope.querySelectorAll<HTMLElement>("button:enabled, input, [tabindex='0']")].filter(
    (button) => button.offsetWidth > 0,
  );
}

const preference = (button: HTMLElement) => Number(button.dataset.preferred ?? 0);

function settle(): void {
  const buttons = reachableButtons();
  const current = buttons.find((button) => button === document.activeElement);
  if (current && current !== fallen) return;
  let best = current ?? buttons[0];
  for (const button of buttons) if (best && preference(button) > preference(best)) best = button;
  best?.focus({ preventScroll: true });
  fallen = best ?? null;
}

export function keepFocus(): void {
  const { classList } = document.documentElement;
  // Settling lays the page out, which with the render before it would make one long task.
  const later = new MessageChannel();
  later.port1.onmessage = settle;
  new MutationObserver(() => later.port2.postMessage(null)).observe(document.body, {
    childList: true,
    subtree: true,
  });
  const chosen = () => {
    fallen = null;
  };
  addEventListener("focusin", chosen);
  addEventListener("click", chosen, true);
  // The floor has no :focus-visible, so the ring follows the last kind of input.
  classList.toggle("keys", matchMedia("(pointer: none)").matches);
  addEventListener("keydown", ({ key }) => /^(Arrow|Tab|Enter)/.test(key) && classList.add("keys"), true);
  addEventListener("pointerdown", () => classList.remove("keys"), true);
}
