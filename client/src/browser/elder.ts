/** 长辈模式. What it enlarges and darkens is in ink/elder.css. */
import { preference } from "./preference";

const SLOWER = 1.6;

export const elderMode = preference("elder", false);

export const paced = (ms: number): number => (elderMode.peek() ? ms * SLOWER : ms);

export function followElderMode(): void {
  const root = document.documentElement;
  elderMode.subscribe((on) => {
    root.classList.toggle("elder", on);
    root.style.setProperty("--pace", String(paced(1)));
  });
}
