import { useLayoutEffect, useRef } from "preact/hooks";
import { Gold } from "../../ink/gold";
import { atSeat, flyAway, flyIn } from "../../table/flight";
import { grouped } from "../../text/numbers";
import { pot } from "./betting";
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
  const heap = useRef<HTMLDivElement>(null);
  const { winners } = view;
  const thrown = useRef(table.sawDeal ? 0 : bets.length);
  // The flights are for the last so many chips in the heap.
  const chips = (count: number) => (count > 0 ? [...(heap.current?.children ?? [])].slice(-count) : []);
  useLayoutEffect(() => {
    const fresh = chips(bets.length - thrown.current);
    const payers = bets.slice(-fresh.length);
    thrown.current = bets.length;
    flyIn(
      fresh.map((element, index) => ({ element, spot: atSeat(payers[index]?.seat), ms: 420, scale: 0.8 })),
    );
  }, [bets.length]);
  useLayoutEffect(() => {
    if (winners.length === 0 || table.events.length === 0) return;
    flyAway(
      chips(CHIPS_SHOWN).map((element, index) => ({
        element,
        spot: atSeat(winners[index % winners.length]),
        ms: 450,
        delayMs: 400 + index * 12,
        scale: 0.7,
      })),
    );
  }, [winners.length]);
  const lying = bets.map(({ amount }, index) => (
    <span key={index} class="bet" style={landing(index)}>
      <Chip amount={amount} base={view.base} />
    </span>
  ));
  return (
    <section class="pot" aria-label={t.pot}>
      <Gold>{grouped(pot(view))}</Gold>
      <p>
        {t.round(view.round, view.options.rounds ?? view.round)} · {t.unit(view.unit)}
      </p>
      <div ref={heap} class={winners.length > 0 ? "heap taken" : "heap"} aria-hidden="true">
        {lying.slice(-CHIPS_SHOWN)}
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
