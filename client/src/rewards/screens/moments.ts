import { twoDigits } from "../countdown";
import { words } from "./words";

/** A past moment on the server's clock, in the player's own time zone. */
export function momentName(ms: number): string {
  const at = new Date(ms);
  return `${words().date(at.getMonth() + 1, at.getDate())} ${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}`;
}
