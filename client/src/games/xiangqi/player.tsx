import { clockOf, type TableState } from "../../net/table";
import { isEndless, minutesAndSeconds, useSecondsLeft } from "../../table/clock";
import { Seat } from "../../table/seat";
import { Piece, sideOf } from "./piece";
import type { Man } from "./view";
import { words } from "./words";

const HURRY_SECONDS = 30;

export const roleOf = (seat: number) => ({ name: words().brush.sides[seat] ?? "", leading: seat === 0 });

/** A seat, its clock, and the pieces that it has taken. */
export function Player({ table, seat, men }: { table: TableState; seat: number; men: Man[] }) {
  const won = men.filter(({ taken, letter }) => taken && sideOf(letter) !== seat);
  const rank = ({ letter }: Man) => "RNCBAP".indexOf(letter.toUpperCase());
  return (
    <div class={seat === (table.seat ?? 0) ? "player below" : "player above"}>
      <Seat table={table} seat={seat} role={roleOf(seat)} />
      <ChessClock table={table} seat={seat} />
      <div class="spoils">
        {won
          .sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id))
          .map(({ id, letter }) => (
            <Piece key={id} letter={letter} />
          ))}
      </div>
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
