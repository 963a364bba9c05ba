import { useState } from "preact/hooks";
import { Gold } from "../../ink/gold";
import { grouped } from "../../text/numbers";
import { pot } from "./betting";
import { spotOf } from "./place";
import type { ZhajinhuaView } from "./types.gen";
import type { State } from "./view";
import { words } from "./words";
import "./pot.css";

const CHIPS_SHOWN = 36;
const GOLDEN_ANGLE = 2.39996;

export function Pot({ table, view }: { table: State; view: ZhajinhuaView }) {
  const t = words();
  const antes = view.bettors.map((_, seat) => ({ seat, amount: view.base }));
  const bets = [...antes, ...view.moves.flatMap((move) => (move.e === "paid" ? [move] : []))];
  // A view that came whole, after a reconnection, replays no motion.
  const [lying] = useState(table.n > 0 ? 0 : bets.length);
  const [winner, sharer] = view.winners;
  const heap = bets.map(({ seat, amount }, index) => (
    <span
      key={index}
      class={index < lying ? "bet" : `bet thrown ${spotOf(table, seat)}`}
      style={landing(index)}
    >
      <Chip amount={amount} base={view.base} />
    </span>
  ));
  return (
    <section class="pot" aria-label={t.pot}>
      <Gold>{grouped(pot(view))}</Gold>
      <p>
        {t.round(view.round, view.options.rounds ?? view.round)} · {t.unit(view.unit)}
      </p>
      <div
        class={winner === undefined || sharer !== undefined ? "heap" : `heap swept ${spotOf(table, winner)}`}
        aria-hidden="true"
      >
        {heap.slice(-CHIPS_SHOWN)}
      </div>
    </section>
  );
}

/** Chips land in a spiral, so that the heap grows outwards and looks the same on every page. */
function landing(index: number) {
  const reach = 50 * Math.sqrt(((index % 24) + 0.5) / 24);
  const angle = index * GOLDEN_ANGLE;
  return { left: `${50 + reach * Math.cos(angle)}%`, top: `${50 + reach * Math.sin(angle)}%` };
}

export function Chip({ amount, base }: { amount: number; base: number }) {
  const grade = [2, 5, 10, 21].filter((times) => amount >= times * base).length;
  const label = amount < 10_000 ? amount : `${Number((amount / 1000).toPrecision(3))}k`;
  return <span class={`chip grade-${grade}`}>{label}</span>;
}
