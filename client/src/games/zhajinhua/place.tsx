import { useLayoutEffect, useRef } from "preact/hooks";
import { CardBack, Fan } from "../../ink/card";
import { Gold } from "../../ink/gold";
import { clockOf } from "../../net/table";
import { TurnClock } from "../../table/clock";
import { atSeat, flyIn } from "../../table/flight";
import { placeOf, Seat } from "../../table/seat";
import { grouped } from "../../text/numbers";
import { bettorAt } from "./betting";
import { arrange, kindOf } from "./ranking";
import type { ZhajinhuaView } from "./types.gen";
import { type State, stateOf } from "./view";
import { words } from "./words";
import "./place.css";

/** Counter-clockwise from the viewer, for each size of table. */
const SPOTS: Record<number, string[]> = {
  2: ["south", "east far"],
  3: ["south", "east far", "west far"],
  4: ["south", "east", "east far", "west far"],
  5: ["south", "east", "east far", "west far", "west"],
};

/** The classes that put something at a seat. */
export const spotOf = (table: State, seat: number): string =>
  SPOTS[table.sitters.length]?.[placeOf(table, seat)] ?? "";

export function Place({ table, view, seat }: { table: State; view: ZhajinhuaView | null; seat: number }) {
  const role = view?.dealer === seat ? { name: words().brush.dealer, leading: true } : undefined;
  return (
    <div class={`spot ${spotOf(table, seat)} is-${view ? stateOf(view, seat) : "waiting"}`}>
      <Seat table={table} seat={seat} role={role} left={view?.bettors[seat]?.left} />
      {view && <Holding table={table} view={view} seat={seat} />}
    </div>
  );
}

/** A seat's cards, state and bets. */
function Holding({ table, view, seat }: { table: State; view: ZhajinhuaView; seat: number }) {
  const t = words();
  const cards = view.hands[seat] ?? [];
  const state = stateOf(view, seat);
  const clock = clockOf(table, seat);
  const latest = view.moves[view.moves.length - 1];
  const three = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!table.sawDeal) return;
    const spot = atSeat(view.dealer);
    const seats = table.sitters.length;
    const turn = (seat - view.dealer - 1 + seats) % seats;
    const dealt = [...(three.current?.querySelectorAll(".card") ?? [])];
    flyIn(
      dealt.map((element, round) => ({
        element,
        spot,
        ms: 340,
        delayMs: (round * seats + turn) * 45,
        scale: 0.5,
      })),
    );
  }, []);
  return (
    <div class="holding">
      <div class="three" ref={three}>
        {cards.length > 0 ? <Fan cards={arrange(cards)} /> : <FaceDown />}
        {cards.length > 0 && <span class="kind seal brush">{t.brush.kinds[kindOf(cards)]}</span>}
        {latest?.e === "paid" && latest.seat === seat && !table.sheet && (
          <span key={view.moves.length} class={`said ${latest.bet}`}>
            {t.brush.verbs[latest.bet]} {grouped(latest.amount)}
          </span>
        )}
      </div>
      <div class="standing">
        {clock && <TurnClock deadline={clock.deadline} />}
        <span key={state} class="state brush">
          {t.brush.states[state]}
        </span>
        <span class="bets">
          {t.bet} <Gold>{grouped(bettorAt(view, seat).paid)}</Gold>
        </span>
      </div>
    </div>
  );
}

export function FaceDown() {
  return (
    <span class="fan face-down" role="img" aria-label={words().faceDown}>
      {[0, 1, 2].map((card) => (
        <span key={card} class="slot">
          <CardBack />
        </span>
      ))}
    </span>
  );
}
