import type { ComponentChildren } from "preact";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { TurnClock } from "../../table/clock";
import type { Made, SheddingView, Shown } from "./history";
import { Pile, Saying } from "./pile";
import { isBomb } from "./rulebook";

interface LaidProps {
  table: TableState;
  view: SheddingView;
  /** For each seat. */
  shown: Shown[];
  nameOf(made: Made): string;
  /** Where cards stand for others. */
  facesOf?(made: Made): string[];
  seat: number;
  /** What a pass is called. */
  pass: string;
  /** What the seat said before the first play. */
  children?: ComponentChildren;
}

/** What lies on the table before a seat: its clock, its last play or word, or at the end its cards. */
export function Laid({ table, view, seat, shown, nameOf, facesOf, pass, children }: LaidProps) {
  const clock = clockOf(table, seat);
  const own = seat === table.seat;
  const left = view.revealed[seat] ?? [];
  const last = shown[seat];
  const from = table.events.length > 0 || table.unanswered ? seat : undefined;
  // The player's buttons are in this place.
  if (own && clock && !inTrust(table)) return null;
  if (clock) return <TurnClock deadline={clock.deadline} />;
  if (view.plays.length === 0) return <>{children}</>;
  if (left.length > 0) return own ? null : <Pile key="left" cards={left} from={from} />;
  if (last === "pass") return <Saying text={pass} />;
  if (!last) return null;
  return (
    <Pile
      key={last.cards.join()}
      cards={facesOf?.(last) ?? last.cards}
      from={from}
      name={last.cards.length > 2 || isBomb(last.play) ? nameOf(last) : undefined}
    />
  );
}
