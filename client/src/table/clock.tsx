import { useEffect, useState } from "preact/hooks";
import { words } from "../text/words";

export const WARNING_SECONDS = 5;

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
      aria-label={words().secondsLeft(seconds)}
    >
      <b>{seconds}</b>
    </span>
  );
}
