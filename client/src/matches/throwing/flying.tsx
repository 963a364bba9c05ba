/** Thrown things, on their way from seat to seat and where they land. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStill } from "../../browser/stillness";
import { Drawing, type Shape } from "../../ink/drawing";
import { currentTable } from "../../net/hall";
import { throws } from "../../net/match";
import type { Thrown } from "../../net/wire.gen";
import { THINGS } from "../../rewards/things";
import { atSeat } from "../../table/flight";
import { words } from "./words";
import "./flying.css";

const FLIGHT_MS = 650;
const LANDED_MS = 2200;
const ARC_STEPS = 10;
const BITS = [0, 1, 2, 3, 4, 5, 6];

const BROKEN_EGG: Shape[] = [
  [
    "#fffcf3",
    "M16 5Q20 1 22 7Q30 6 27 13Q33 18 26 21Q27 31 23 29Q21 22 18 25Q15 33 13 25Q4 28 6 20Q-1 15 6 12Q6 3 16 5Z",
  ],
  ["#f2b01e", "M16 10a5.5 5.5 0 1 0 .01 0Z"],
  ["#fffcf3", "M13 14q1-2 3-2", 1.1],
];

export function Throws() {
  // What is still in the air stays behind when the player leaves.
  useEffect(
    () => () => {
      throws.value = [];
    },
    [],
  );
  return (
    <>
      {throws.value.map((thrown) => (
        <Flying key={thrown.key} thrown={thrown} />
      ))}
    </>
  );
}

function Flying({ thrown }: { thrown: Thrown }) {
  const { seat, at, thing } = thrown;
  const element = useRef<HTMLDivElement>(null);
  const [landed, setLanded] = useState(prefersStill);
  useLayoutEffect(() => {
    const [from, to] = [atSeat(seat)(), atSeat(at)()];
    if (element.current && to) launch(element.current, landed ? undefined : from, to, thing !== "tea");
    const forget = () => {
      throws.value = throws.value.filter((other) => other !== thrown);
    };
    const timers = [setTimeout(() => setLanded(true), FLIGHT_MS), setTimeout(forget, FLIGHT_MS + LANDED_MS)];
    return () => timers.forEach(clearTimeout);
  }, []);
  const name = (of: number) => currentTable()?.sitters[of]?.name ?? "";
  return (
    <div
      class={`thrown of-${thing}${landed ? " landed" : ""}`}
      role="status"
      aria-label={words().thrown[thing](name(seat), name(at))}
      ref={element}
    >
      {landed && BITS.map((bit) => <i key={bit} style={{ "--bit": bit }} />)}
      <Drawing shapes={landed && thing === "egg" ? BROKEN_EGG : THINGS[thing]} />
    </div>
  );
}

/** Puts it on its target, and shows it arriving there on an arc. */
function launch(element: HTMLElement, from: DOMRect | undefined, to: DOMRect, spins: boolean): void {
  const [x, y] = [(to.left + to.right) / 2, (to.top + to.bottom) / 2];
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, visibility: "visible" });
  if (!from) return;
  const [dx, dy] = [(from.left + from.right) / 2 - x, (from.top + from.bottom) / 2 - y];
  const height = Math.min(Math.hypot(dx, dy) / 4, y + dy / 2);
  const frames = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const left = 1 - step / ARC_STEPS;
    const lift = 4 * left * (1 - left);
    const [turns, scale] = [spins ? left * 1.5 : 0, 1 + lift * 0.4];
    return {
      transform: `translate(${dx * left}px, ${dy * left - height * lift}px) rotate(${turns}turn) scale(${scale})`,
    };
  });
  element.animate(frames, { duration: FLIGHT_MS });
}
