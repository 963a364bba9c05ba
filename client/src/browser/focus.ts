/**
 * Keeps the focus on a button, inside the top dialog if there is one, so that a remote control always works.
 * When its button goes, the focus falls to the one with the highest `data-preferred`.
 */
import { onTv } from "./tv";

/** Where the focus fell by itself. It moves on to a better button; a player's own choice stays. */
let fallen: Element | null = null;

/** The button that the player put the focus on. Where it fell by itself, it would fall again. */
export function chosenButton(): HTMLElement | null {
  const { activeElement, body } = document;
  return activeElement === fallen || activeElement === body ? null : (activeElement as HTMLElement | null);
}

/** Text fields count, and so do the lines of a long list, which scrolls as the focus moves down it. */
export function reachableButtons(): HTMLElement[] {
  const dialogs = document.querySelectorAll("[role=dialog]");
  const scope = dialogs[dialogs.length - 1] ?? document.body;
  return [...scope.querySelectorAll<HTMLElement>("button:enabled, input, [tabindex='0']")].filter(
    (button) => button.offsetWidth > 0,
  );
}

const preference = (button: HTMLElement) => Number(button.dataset.preferred ?? 0);

/** The first of the best. */
export function mostPreferred(buttons: HTMLElement[]): HTMLElement | undefined {
  let best = buttons[0];
  for (const button of buttons) if (best && preference(button) > preference(best)) best = button;
  return best;
}

function settle(): void {
  const buttons = reachableButtons();
  const current = buttons.find((button) => button === document.activeElement);
  if (current && current !== fallen) return;
  const best = mostPreferred(current ? [current, ...buttons] : buttons);
  // A finger's list stays where it is, but a remote's focus must be in sight.
  best?.focus({ preventScroll: !document.documentElement.classList.contains("keys") });
  fallen = best ?? null;
}

export function keepFocus(): void {
  const { classList } = document.documentElement;
  let changed = false;
  const catchUp = () => {
    if (changed) settle();
    changed = false;
  };
  // A key that comes first must not press the button that the focus is about to leave.
  addEventListener("keydown", catchUp, true);
  new MutationObserver(() => {
    changed = true;
    // Not at once, or the key that made the change would go on to press the next button.
    setTimeout(catchUp);
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled", "hidden"],
  });
  const chosen = () => {
    fallen = null;
  };
  addEventListener("focusin", chosen);
  addEventListener("click", chosen, true);
  // The floor has no :focus-visible, so the ring follows the last kind of input.
  classList.toggle("keys", onTv || matchMedia("(pointer: none)").matches);
  addEventListener("keydown", ({ key }) => /^(Arrow|Tab|Enter)/.test(key) && classList.add("keys"), true);
  // A TV's remote may also be a pointer, and a click on bare paper would drop the focus.
  if (onTv) addEventListener("click", () => setTimeout(settle));
  else addEventListener("pointerdown", () => classList.remove("keys"), true);
}
