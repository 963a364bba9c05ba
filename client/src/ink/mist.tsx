import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStill } from "../browser/stillness";
import "./mist.css";

/** Too fine to see in so soft a shape. */
const STEP_MS = 66;
const REACH_PERCENT = 75;

/** Eases to and fro. */
function place(bank: HTMLElement | null, crossings: number): void {
  const across = (1 - Math.cos(Math.PI * crossings)) / 2;
  if (bank) bank.style.transform = `translateX(${across * REACH_PERCENT}%)`;
}

/** Two banks of mist drift over every landscape, behind all that can be read. */
export function Mist() {
  const upper = useRef<HTMLElement>(null);
  const lower = useRef<HTMLElement>(null);
  // By a timer, since an animation would have an idle screen drawn four times as often.
  useLayoutEffect(() => {
    const drift = () => {
      if (prefersStill() || document.hidden) return;
      const seconds = performance.now() / 1000;
      place(upper.current, seconds / 41);
      place(lower.current, 1 + seconds / 59);
    };
    drift();
    const timer = setInterval(drift, STEP_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <i class="mist" ref={upper} />
      <i class="mist" ref={lower} />
    </>
  );
}
