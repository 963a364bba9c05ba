import { Saying } from "../shedding/pile";
import { bidName } from "./bidding";
import type { DoudizhuView } from "./types.gen";
import { words } from "./words";

/** A seat's last word before play: its bid, or its answer to doubling. */
export function BeforePlay({ view, seat }: { view: DoudizhuView; seat: number }) {
  const { brush } = words();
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
