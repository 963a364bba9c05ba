import { steerByCards } from "./card-row";
import { reachableButtons } from "./focus";

type Direction = readonly [x: number, y: number];
type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A box's extent along a direction, and across it. */
function spans({ left, right, top, bottom }: Box, [x, y]: Direction) {
  const [start, end] = x ? [left * x, right * x] : [top * y, bottom * y];
  const [low, high] = x ? [top, bottom] : [left, right];
  return { near: Math.min(start, end), far: Math.max(start, end), low, high };
}

/** How far a move feels. Straying sideways costs more than going on, and going back is impossible. */
export function distance(from: Box, to: Box, direction: Direction): number {
  const here = spans(from, direction);
  const there = spans(to, direction);
  if (there.near < (here.near + here.far) / 2 || there.far <= here.far) return Infinity;
  const ahead = Math.max(0, there.near - here.far);
  const aside = Math.max(0, there.low - here.high, here.low - there.high);
  const offCentre = Math.abs(there.low + there.high - here.low - here.high) / 2;
  const sameRow = direction[0] !== 0 && offCentre < (here.high - here.low) / 2;
  return ahead * (sameRow ? 0.1 : 1) + aside * (direction[0] ? 3 : 0.5) + offCentre * 0.1;
}

function nearest(from: HTMLElement, buttons: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const button of buttons) {
    const cost = distance(origin, button.getBoundingClientRect(), direction);
    if (cost < least) [best, least] = [button, cost];
  }
  return best;
}

function movesCaret(field: EventTarget | null, [x]: Direction): boolean {
  if (!(field instanceof HTMLInputElement) || x === 0) return false;
  if (field.type === "range") return x > 0 || field.valueAsNumber > 0;
  return x < 0 ? field.selectionEnd !== 0 : field.selectionStart !== field.value.length;
}

/** Moves the focus with the arrow keys by where buttons are, and keeps Tab within a dialog. */
export function followArrows(): void {
  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    // OK, held down, would press on through a confirmation or spend one item after another.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!direction && !(event.key === "Tab" && document.querySelector("[role=dialog]"))) return;
    if (direction && movesCaret(event.target, direction)) return;
    event.preventDefault();
    const buttons = reachableButtons();
    const index = buttons.indexOf(document.activeElement as HTMLElement);
    const current = buttons[index];
    if (!current) buttons[0]?.focus();
    else if (direction)
      steerByCards(event.key, current, nearest(current, buttons, direction), buttons)?.focus();
    else buttons[(index + (event.shiftKey ? buttons.length - 1 : 1)) % buttons.length]?.focus();
  });
}
