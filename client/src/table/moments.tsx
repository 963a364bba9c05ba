import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paced } from "../browser/elder";
import { CardBack } from "../ink/card";
import { atDeck, atSeat, flyIn } from "./flight";
import { Particles } from "./particles";
import type { Moment } from "./script";
import "./moments.css";

const GOOSE =
  "M0 21L11 20Q15 19 18 17Q14 8 5 1Q21 4 27 16Q33 17 41 14Q44 13 48 15Q40 17 33 21Q29 24 24 24Q20 30 11 33Q16 28 16 24Z";
const PARCELS = 5;

function Geese() {
  return (
    <>
      {[-2, -1, 0, 1, 2].map((rank) => (
        <i key={rank} style={{ "--x": Math.abs(rank), "--y": rank }}>
          <svg viewBox="0 0 48 34" aria-hidden="true">
            <path d={GOOSE} />
          </svg>
        </i>
      ))}
    </>
  );
}

/** Cards or coins that fly to a seat, and vanish into it. */
function Delivery({ kind, from, to }: Extract<Moment, { to: number }>) {
  const parcels = useRef<HTMLDivElement>(null);
  const [end, setEnd] = useState<DOMRect>();
  useLayoutEffect(() => setEnd(atSeat(to)()), []);
  useLayoutEffect(() => {
    const spot = from === undefined ? atDeck : atSeat(from);
    const elements = [...(parcels.current?.children ?? [])];
    const waitMs = kind === "coins" ? 350 : 0;
    flyIn(
      elements.map((element, index) => ({
        element,
        spot,
        ms: 520,
        delayMs: waitMs + index * 90,
        scale: 0.8,
      })),
    );
  }, [end]);
  if (!end) return null;
  return (
    <div
      ref={parcels}
      class={`delivery of-${kind}`}
      style={{ left: `${end.left + end.width / 2}px`, top: `${end.top + end.height / 2}px` }}
    >
      {Array.from({ length: PARCELS }, (_, index) => (
        <span key={index} class={kind === "coins" ? "coin" : ""}>
          {kind === "cards" && <CardBack />}
        </span>
      ))}
    </div>
  );
}

/** Everyone but the seat that played it is thrown back by a bomb. */
function startle(bomber: number | undefined): void {
  const frames = ["none", "translateY(7%) rotate(-7deg)", "rotate(5deg)", "rotate(-3deg)", "none"].map(
    (transform) => ({ transform }),
  );
  for (const seat of document.querySelectorAll<HTMLElement>("[data-seat]")) {
    if (seat.dataset.seat !== String(bomber))
      seat.querySelector(".bust, .avatar")?.animate(frames, { duration: paced(700), delay: 120 });
  }
}

export function MomentView({ moment, seat }: { moment: Moment; seat: number | undefined }) {
  useLayoutEffect(() => void ((moment.kind === "splash" || moment.kind === "sword") && startle(seat)), []);
  if ("to" in moment) return <Delivery {...moment} />;
  const { kind } = moment;
  return (
    <div class={`moment as-${kind}`}>
      {kind === "geese" && <Geese />}
      {kind === "sword" && <Particles count={2} />}
      {kind === "splash" && <Particles count={3} />}
      {(kind === "blossom" || kind === "gilding") && <Particles count={18} />}
      {"title" in moment && <b class="brush">{moment.title}</b>}
    </div>
  );
}
