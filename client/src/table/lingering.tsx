/** What a table that deals again by itself shows between hands, and of the hand before. */
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { leave, stay } from "../net/hall";
import type { TableState } from "../net/table";
import { signed } from "../text/numbers";
import { words } from "../text/words";
import { useSecondsLeft } from "./clock";
import "./lingering.css";

export function Countdown({ table }: { table: TableState }) {
  const t = words();
  const seconds = useSecondsLeft(table.nextAt ?? 0);
  if (seconds === 0) return <>{t.shuffling}</>;
  return <>{table.leaving ? t.leavingIn(seconds) : t.nextHandIn(seconds)}</>;
}

/** The foot of a result sheet. Nothing here has to be pressed. */
export function NextHand({ table, onCarryOn }: { table: TableState; onCarryOn(): void }) {
  const { brush } = words();
  return (
    <div class="choices next-hand">
      <Swash tone="grey" label={brush.standUp} onPress={leave} />
      <b role="timer">
        <Countdown table={table} />
      </b>
      {table.leaving ? (
        <Swash label={brush.stay} onPress={() => stay(true)} />
      ) : (
        <Swash tone="red" preferred label={brush.carryOn} onPress={onCarryOn} />
      )}
    </div>
  );
}

interface LastHandProps<View, Event> {
  table: TableState<View, Event>;
  Result: ComponentType<{ table: TableState<View, Event>; onClose(): void }>;
}

/** A button that opens the result of the hand before. */
export function LastHand<View, Event>({ table: { previous, sheet }, Result }: LastHandProps<View, Event>) {
  const [open, setOpen] = useState(false);
  if (!previous || sheet) return null;
  const net = previous.sheet?.net[previous.seat ?? -1];
  return (
    <>
      <button type="button" class="last-hand" onClick={() => setOpen(true)}>
        {words().lastHand} {net !== undefined && <b class={net > 0 ? "net gain" : "net"}>{signed(net)}</b>}
      </button>
      {open && <Result table={previous} onClose={() => setOpen(false)} />}
    </>
  );
}
