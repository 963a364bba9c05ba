import { useMemo, useState } from "preact/hooks";
import { anticipated, clockOf, inTrust, type TableState } from "../../net/table";
import { Seat } from "../../table/seat";
import { useChoice } from "../shedding/choice";
import { PlayControls } from "../shedding/controls";
import { Hand } from "../shedding/hand";
import { CardsLeft, Splash } from "../shedding/pile";
import { Cloth, Place } from "../shedding/places";
import { isBomb } from "../shedding/rulebook";
import { Before } from "./before";
import { BidControls, DoubleControls } from "./bidding";
import { Result } from "./result";
import { roleOf } from "./roles";
import { rulebookFor } from "./rulebook";
import { Stakes } from "./stakes";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance, showing, type Word } from "./view";
import { playName, words } from "./words";

type State = TableState<DoudizhuView, GameEvent>;

export function Table({ table }: { table: State }) {
  const { view: first, events, sheet } = table;
  const action = anticipated(table);
  const told = useMemo(() => first && events.reduce(advance, first), [first, events]);
  const view = useMemo(() => (told && action ? advance(told, eventOf(told, action)) : told), [told, action]);
  return (
    <>
      {view && <Dealt table={table} view={view} />}
      {sheet && <Result table={table} sheet={sheet} view={view} />}
    </>
  );
}

/** What the hall will say if it accepts the player's action. */
function eventOf(view: DoudizhuView, action: string): GameEvent {
  const seat = view.seat ?? 0;
  if (view.phase === "bidding") return { e: "spoke", seat, word: action as Word };
  if (view.phase === "doubling") return { e: "answered", seat };
  return { e: "played", seat, cards: action.split(" ").slice(1) };
}

function Dealt({ table, view }: { table: State; view: DoudizhuView }) {
  const t = words();
  const book = useMemo(() => rulebookFor(view), [view]);
  const shown = useMemo(() => showing(view), [view]);
  const choice = useChoice(book, view.hand);
  const deadline = inTrust(table) ? undefined : clockOf(table, table.seat)?.deadline;
  const latest = shown[view.plays[view.plays.length - 1]?.seat ?? 0];
  // A view that came whole, after a reconnection, replays no motion.
  const [sawDeal] = useState(table.n > 0);
  const live = table.events.length > 0 || table.unanswered !== null;
  return (
    <Cloth onTap={choice.lower}>
      <Stakes view={view} />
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
          <Before table={table} view={view} seat={seat} shown={shown[seat] ?? null} />
        </Place>
      ))}
      {live && latest && latest !== "pass" && isBomb(latest.play) && (
        <Splash key={view.plays.length} name={playName(latest.play)} />
      )}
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
