import { clockOf, inTrust, type TableState } from "../../net/table";
import { TurnClock } from "../../table/clock";
import { Pile, Saying } from "../shedding/pile";
import { words as shedding } from "../shedding/words";
import { bidName } from "./bidding";
import type { DoudizhuView } from "./types.gen";
import type { Shown } from "./view";
import { playName, words } from "./words";

interface BeforeProps {
  table: TableState;
  view: DoudizhuView;
  seat: number;
  shown: Shown;
}

/** What lies on the table before a seat: its clock, its last play or word, or at the end its cards. */
export function Before({ table, view, seat, shown }: BeforeProps) {
  const { brush } = words();
  const clock = clockOf(table, seat);
  const own = seat === table.seat;
  const left = view.revealed[seat] ?? [];
  // The player's buttons are in this place.
  if (own && clock && !inTrust(table)) return null;
  if (clock) return <TurnClock deadline={clock.deadline} />;
  if (left.length > 0 && view.plays.length > 0) return own ? null : <Pile key="left" cards={left} />;
  if (shown === "pass") return <Saying text={shedding().brush.pass} />;
  if (shown)
    return (
      <Pile
        key={shown.cards.join()}
        cards={shown.cards}
        name={shown.cards.length > 2 ? playName(shown.play) : undefined}
      />
    );
  if (view.plays.length > 0) return null;
  if (view.phase === "doubling") return view.answered[seat] ? <Saying text={brush.answered} /> : null;
  const doubled = view.doubles[seat];
  if (doubled !== undefined)
    return <Saying key="double" text={doubled ? brush.double : brush.noDouble} bold={doubled} />;
  const turn = view.bids.map((bid) => bid.seat).lastIndexOf(seat);
  const word = view.bids[turn]?.word;
  return word ? (
    <Saying key={turn} text={bidName(word, view.bids.slice(0, turn))} bold={word !== "pass"} />
  ) : null;
}
