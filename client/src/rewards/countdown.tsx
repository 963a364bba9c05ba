import { useEffect, useState } from "preact/hooks";
import { words } from "../text/words";
import { hallNow } from "./summary";

const DAY_S = 86_400;

export const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, "0");

/** Whether a moment on the hall's clock is still to come. The component is drawn again when it has passed. */
export function useAhead(momentMs: number): boolean {
  const [wakings, setWakings] = useState(0);
  const leftMs = momentMs - hallNow();
  useEffect(() => {
    if (leftMs <= 0) return;
    const timer = setTimeout(() => setWakings(wakings + 1), Math.min(leftMs, DAY_S * 1000));
    return () => clearTimeout(timer);
  });
  return leftMs > 0;
}

export function Countdown({ toMs }: { toMs: number }) {
  const left = Math.max(0, Math.ceil((toMs - hallNow()) / 1000));
  useAhead(toMs - Math.max(0, left - 1) * 1000);
  const [days, hours] = [Math.floor(left / DAY_S), Math.floor((left % DAY_S) / 3600)];
  const clock = `${hours ? `${hours}:` : ""}${twoDigits((left % 3600) / 60)}:${twoDigits(left % 60)}`;
  return <span role="timer">{days ? words().daysAndHours(days, hours) : clock}</span>;
}
