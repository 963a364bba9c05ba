import { useMemo, useState } from "preact/hooks";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { Counter } from "../../rewards/counter";
import { Seat } from "../../table/seat";
import { useChoice } from "../shedding/choice";
import { PlayControls } from "../shedding/controls";
import { Hand } from "../shedding/hand";
import { type Made, showing } from "../shedding/history";
import { BombSplash, Laid } from "../shedding/laid";
import { playedEvent, useLiveView } from "../shedding/live";
import { CardsLeft } from "../shedding/pile";
import { Cloth, Place } from "../shedding/places";
import { words as shedding } from "../shedding/words";
import { BeforePlay } from "./before";
import { BidControls, DoubleControls } from "./bidding";
import { playsMade } from "./history";
import { Result } from "./result";
import { roleOf } from "./roles";
import { rulebookFor } from "./rulebook";
import { Stakes } from "./stakes";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance, type Word } from "./view";
import { playName, words } from "./words";

type State = TableState<DoudizhuView, GameEvent>;

export function Table({ table }: { table: State }) {
  const view = useLiveView(table, advance, eventOf);
  return (
    <>
      {view && <Dealt table={table} view={view} />}
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} />}
    </>
  );
}

function eventOf(view: DoudizhuView, action: string): GameEvent {
  const seat = view.seat ?? 0;
  if (view.phase === "bidding") return { e: "spoke", seat, word: action as Word };
  if (view.phase === "doubling") return { e: "answered", seat };
  return playedEvent(view, action);
}

function Dealt({ table, view }: { table: State; view: DoudizhuView }) {
  const t = words();
  const book = useMemo(() => rulebookFor(view), [view]);
  const shown = useMemo(() => showing(view, playsMade(view)), [view]);
  const choice = useChoice(book, view.hand);
  const deadline = inTrust(table) ? undefined : clockOf(table, table.seat)?.deadline;
  // A view that came whole, after a reconnection, replays no motion.
  const [sawDeal] = useState(table.n > 0);
  const lying = { table, view, shown, nameOf: ({ play }: Made) => playName(play) };
  return (
    <Cloth onTap={choice.lower}>
      <Stakes view={view} />
      <Counter game="doudizhu" view={view} />
      {view.counts.map((count, seat) => (
        <Place
          key={seat}
          table={table}
          seat={seat}
          sitter={
            <>
              <Seat table={table} seat={seat} role={roleOf(view, seat)}>
                {view.doubles[seat] && <span class="tag red">{t.doubled}</span>}
              </Seat>
              {seat !== table.seat && <CardsLeft count={count} />}
            </>
          }
        >
          <Laid {...lying} seat={seat} pass={shedding().brush.pass}>
            <BeforePlay view={view} seat={seat} />
          </Laid>
        </Place>
      ))}
      <BombSplash {...lying} />
      {deadline !== undefined && view.phase === "bidding" && <BidControls view={view} deadline={deadline} />}
      {deadline !== undefined && view.phase === "doubling" && <DoubleControls deadline={deadline} />}
      {deadline !== undefined && view.phase === "playing" && (
        <PlayControls
          book={book}
          choice={choice}
          deadline={deadline}
          nameOf={playName}
          reasons={t.refusals}
        />
      )}
      {table.seat !== null && (
        <Hand
          cards={view.hand}
          choice={choice}
          fresh={view.plays.length === 0 ? view.kitty : []}
          dealing={sawDeal && view.landlord === null}
        />
      )}
    </Cloth>
  );
}
