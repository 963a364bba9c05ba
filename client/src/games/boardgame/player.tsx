import type { ComponentChildren } from "preact";
import { clockOf, type TableState } from "../../net/table";
import { isEndless, minutesAndSeconds, useSecondsLeft } from "../../table/clock";
import { type Role, Seat } from "../../table/seat";
import { words } from "./words";

const HURRY_SECONDS = 30;

interface PlayerProps {
  table: TableState;
  seat: number;
  role: Role | undefined;
  /** Beside the clock. */
  children?: ComponentChildren;
}

/** A seat and its clock. */
export function Player({ table, seat, role, children }: PlayerProps) {
  return (
    <div class={seat === (table.seat ?? 0) ? "player below" : "player above"}>
      <Seat table={table} seat={seat} role={role} />
      <ChessClock table={table} seat={seat} />
      <div class="spoils">{children}</div>
    </div>
  );
}

function ChessClock({ table, seat }: { table: TableState; seat: number }) {
  // It runs on until the hall has the move, as the hall's own does.
  const running = table.clocks.find((clock) => clock.seat === seat);
  const left = useSecondsLeft(running?.deadline ?? 0);
  const bankMs = table.banks?.[seat];
  if (bankMs === undefined) return null;
  const seconds = running ? left : Math.ceil(bankMs / 1000);
  const time = isEndless(seconds) ? "∞" : minutesAndSeconds(seconds);
  const state = clockOf(table, seat) ? (seconds <= HURRY_SECONDS ? " running late" : " running") : "";
  return (
    <b class={`chess-clock${state}`} role="timer" aria-label={words().timeLeft(time)}>
      {time}
    </b>
  );
}
