/** The red dots. */
import { words } from "../text/words";
import type { ScreenName } from "./opened";
import { summary } from "./summary";
import "./due.css";

export const isDue = (screen: ScreenName): boolean => summary.value?.dots.includes(screen) ?? false;

/** Whether anything behind 福利 waits to be taken. The mail has its own dot, and the shop gives nothing away. */
export const anythingDue = (): boolean =>
  summary.value?.dots.some((screen) => screen !== "mail" && screen !== "shop") ?? false;

export function Dot() {
  return <i class="dot" role="img" aria-label={words().due} />;
}
