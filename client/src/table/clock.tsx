import { useEffect, useState } from "preact/hooks";
import { words } from "../text/words";

export const WARNING_SECONDS = 5;

/** A room with no clock has one that is far longer than any that can be chosen. */
export const isEndless = (seconds: number): boolean => seconds > 86_400;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function useSecondsLeft(deadline: number): number {
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, deadline - performance.now());
  useEffect(() => {
    if (leftMs === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export function TurnClock({ deadline }: { deadline: number }) {
  const seconds = useSecondsLeft(deadline);
  return (
    <span
      class={seconds <= WARNING_SECONDS ? "clock late" : "clock"}
      role="timer"
      aria-label={isEndless(seconds) ? words().noClock : words().secondsLeft(seconds)}
    >
      <b>{isEndless(seconds) ? "∞" : seconds}</b>
    </span>
  );
}
