import { reachableButtons } from "./focus";

/** The second half of a double tap never presses a button that the first half brought up. */
export function guardDoubleTaps(): void {
  let underFinger: HTMLElement[] = [];
  let offered = underFinger;
  // Not in the task of the click, which has the screen to change.
  const look = () => {
    underFinger = reachableButtons();
  };
  const judge = (event: MouseEvent) => {
    const button = (event.target as Element).closest("button");
    if (event.detail < 2) offered = underFinger;
    else if (button && !offered.includes(button)) event.stopPropagation();
  };
  addEventListener("pointerdown", look, true);
  addEventListener("click", judge, true);
}
