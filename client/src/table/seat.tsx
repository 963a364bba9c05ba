import type { ComponentChildren } from "preact";
import { upright } from "../browser/stage";
import { gameOf } from "../games/registry";
import { Avatar, Bust } from "../ink/avatar";
import { Gold } from "../ink/gold";
import { Picture } from "../ink/picture";
import { Lazy } from "../matches/lazy";
import { contenderAt, speeches } from "../net/match";
import { clockOf, type TableState } from "../net/table";
import { grouped, signed } from "../text/numbers";
import { words } from "../text/words";
import "./seat.css";

/** How many places counter-clockwise from the viewer a seat is. A spectator sits behind seat 0. */
export function placeOf(table: TableState, seat: number): number {
  const seats = table.sitters.length;
  return (seat - (table.seat ?? 0) + seats) % seats;
}

export interface Role {
  name: string;
  /** The one that the others play against gets the red seal. */
  leading: boolean;
}

export function RoleSeal({ role }: { role: Role }) {
  return <span class={role.leading ? "role seal brush" : "role seal brush plain"}>{role.name}</span>;
}

interface SeatProps {
  table: TableState;
  seat: number;
  role?: Role;
  /** What the seat has left, in a game that takes coins during the hand. */
  left?: number;
  /** The game's own tags. */
  children?: ComponentChildren;
}

export function Seat({ table, seat, role, left, children }: SeatProps) {
  const t = words();
  const sitter = table.sitters[seat];
  if (!sitter) return null;
  const speech = speeches.value.find((one) => one.seat === seat);
  return (
    <div
      class={`seat${clockOf(table, seat) ? " awaited" : ""}${sitter.away ? " away" : ""}${moodOf(table, seat)}`}
    >
      <div class="portrait" data-seat={seat}>
        <Likeness table={table} seat={seat} figure={sitter.avatar} />
        {role && <RoleSeal role={role} />}
        {speech && <Lazy optional>{({ Bubble }) => <Bubble speech={speech} />}</Lazy>}
      </div>
      <div class="nameplate plate">
        <b class="seat-name">{sitter.name}</b>
        <Purse table={table} seat={seat} stack={sitter.stack} left={left} />
      </div>
      <div class="tags">
        {sitter.bot && <span class="tag">{t.bot}</span>}
        {sitter.away && <span class="tag">{t.away}</span>}
        {sitter.trustee && <span class="tag">{t.trustee}</span>}
        {children}
      </div>
    </div>
  );
}

function moodOf({ sheet }: TableState, seat: number): string {
  if (!sheet || sheet.void || !sheet.places.includes(1)) return "";
  return sheet.places[seat] === 1 ? " cheering" : " downcast";
}

/** A bust faces the middle of the table. An upright phone has no room for the player's own. */
function Likeness({ table, seat, figure }: SeatProps & { figure: number }) {
  const place = placeOf(table, seat);
  if (gameOf(table.game)?.seating !== "busts" || (place === 0 && upright.value))
    return <Avatar figure={figure} />;
  return (
    <>
      {place === 0 && <Picture kind="moon" of={["moon"]} />}
      <Bust figure={figure} facing={place === 1 ? "left" : "right"} />
    </>
  );
}

function Purse({ table, seat, stack, left }: SeatProps & { stack: number }) {
  const t = words();
  const replayed = table.nets?.[seat];
  if (replayed !== undefined) {
    const net = signed(replayed);
    return (
      <span class={replayed > 0 ? "gold ended won" : "gold ended"}>{table.match ? t.points(net) : net}</span>
    );
  }
  const net = table.sheet?.net[seat];
  if (table.match) return <span class="gold">{t.points(signed(contenderAt(seat)?.score ?? net ?? 0))}</span>;
  return <Gold>{grouped(net === undefined ? (left ?? stack) : stack + net)}</Gold>;
}
