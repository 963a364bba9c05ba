import { useMemo } from "preact/hooks";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { Counter } from "../../rewards/counter";
import { Cues } from "../../table/cues";
import { Seat } from "../../table/seat";
import { Advice } from "../shedding/advice";
import { useChoice } from "../shedding/choice";
import { PlayControls } from "../shedding/controls";
import { Hand } from "../shedding/hand";
import { type Made, showing } from "../shedding/history";
import { Laid } from "../shedding/laid";
import { useLiveView } from "../shedding/live";
import { CardsLeft } from "../shedding/pile";
import { Cloth, Place } from "../shedding/places";
import { words as shedding } from "../shedding/words";
import { BeforePlay } from "./before";
import { BidControls, DoubleControls } from "./bidding";
import { DECK } from "./deck";
import { playsMade } from "./history";
import { OpenButton, OpenHand } from "./open";
import { Result } from "./result";
import { roleOf } from "./roles";
import { rulebookFor } from "./rulebook";
import { foresee, script } from "./script";
import { Stakes } from "./stakes";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance } from "./view";
import { facesOf } from "./wilds";
import { playName, words } from "./words";

type State = TableState<DoudizhuView, GameEvent>;

export function Table({ table }: { table: State }) {
  const view = useLiveView(table, advance, foresee);
  return (
    <>
      {view && <Dealt table={table} view={view} />}
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} />}
      <Cues table={table} script={script} />
    </>
  );
}

function Dealt({ table, view }: { table: State; view: DoudizhuView }) {
  const t = words();
  const book = useMemo(() => rulebookFor(view), [view]);
  const shown = useMemo(() => showing(view, playsMade(view)), [view]);
  const choice = useChoice(book, view.hand);
  const deadline = inTrust(table) ? undefined : clockOf(table, table.seat)?.deadline;
  const lying = {
    table,
    view,
    shown,
    nameOf: ({ play }: Made) => playName(play),
    facesOf: ({ cards, stands = "" }: Made) => facesOf(cards, stands, view.wild),
  };
  return (
    <Cloth onTap={choice.lower}>
      <Stakes view={view} />
      <Counter deck={DECK} view={view} />
      {view.counts.map((count, seat) => (
        <Place
          key={seat}
          table={table}
          seat={seat}
          sitter={
            <>
              <Seat table={table} seat={seat} role={roleOf(view, seat)}>
                {view.doubles[seat] && <span class="tag red">{t.doubled}</span>}
                {view.opened.some((one) => one.seat === seat) && (
                  <span class="tag red">{t.factors.open}</span>
                )}
              </Seat>
              {seat !== table.seat && <CardsLeft count={count} />}
            </>
          }
          aside={<OpenHand view={view} seat={seat} />}
        >
          <Laid {...lying} seat={seat} pass={shedding().brush.pass}>
            <BeforePlay view={view} seat={seat} />
          </Laid>
        </Place>
      ))}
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
      {table.clocks.length > 0 && !inTrust(table) && <OpenButton view={view} />}
      {table.seat !== null && (
        <Hand
          cards={view.hand}
          choice={choice}
          wild={view.wild}
          fresh={view.plays.length === 0 ? view.kitty : []}
          dealing={table.sawDeal === true && view.plays.length === 0}
        />
      )}
      <Advice
        table={table}
        view={view}
        book={book}
        opening={
          view.phase === "bidding" ? t.tips.bidding : view.phase === "doubling" ? t.tips.doubling : undefined
        }
        goal={view.landlord === table.seat ? t.tips.landlord : t.tips.peasant}
        following={t.tips.following}
      />
    </Cloth>
  );
}
