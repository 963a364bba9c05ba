import { reachableButtons } from "./focus";

/** The second half of a double tap never presses a button that the first half brought up. */
export function guardDoubleTaps(): void {
  let offered: HTMLElement[] = [];
  const judge = (event: MouseEvent) => {
    const button = (event.target as Element).closest("button");
    if (event.detail < 2) offered = reachableButtons();
    else if (button && !offered.includes(button)) event.stopPropagation();
  };
  addEventListener("click", judge, true);
}
