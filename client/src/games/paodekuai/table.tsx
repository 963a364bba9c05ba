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
import { playedEvent, useLiveView } from "../shedding/live";
import { CardsLeft } from "../shedding/pile";
import { Cloth, Place } from "../shedding/places";
import { words as shedding } from "../shedding/words";
import { DECK } from "./deck";
import { Result } from "./result";
import { rulebookFor } from "./rulebook";
import { script } from "./script";
import { Stakes } from "./stakes";
import type { GameEvent, PaodekuaiView } from "./types.gen";
import { advance, playsMade, unbeatenBombs } from "./view";
import { playName, words } from "./words";

export function Table({ table }: { table: TableState<PaodekuaiView, GameEvent> }) {
  const view = useLiveView(table, advance, playedEvent);
  return (
    <>
      {view && <Dealt table={table} view={view} />}
      {table.sheet && <Result table={table} sheet={table.sheet} revealed={view?.revealed ?? []} />}
      <Cues table={table} script={script} />
    </>
  );
}

function Dealt({ table, view }: { table: TableState; view: PaodekuaiView }) {
  const t = words();
  const book = useMemo(() => rulebookFor(view), [view]);
  const made = useMemo(() => playsMade(view), [view]);
  const choice = useChoice(book, view.hand);
  const deadline = inTrust(table) ? undefined : clockOf(table, table.seat)?.deadline;
  const nameOf = ({ play, cards }: Made) => playName(play, cards.length);
  const lying = { table, view, shown: showing(view, made), nameOf };
  // Under 有牌必管 nobody passes by choice.
  const pass = view.options.must_beat ? t.brush.cannotBeat : shedding().brush.pass;
  return (
    <Cloth onTap={choice.lower}>
      <Stakes view={view} />
      <Counter deck={DECK} view={view} />
      {view.counts.map((count, seat) => {
        const bombs = unbeatenBombs(made, seat);
        const sitter = (
          <>
            <Seat table={table} seat={seat}>
              {bombs > 0 && <span class="tag red">{t.bombs(bombs)}</span>}
            </Seat>
            {seat !== table.seat && <CardsLeft count={count} />}
          </>
        );
        return (
          <Place key={seat} table={table} seat={seat} sitter={sitter}>
            <Laid {...lying} seat={seat} pass={pass} />
          </Place>
        );
      })}
      {deadline !== undefined && (
        <PlayControls
          book={book}
          choice={choice}
          deadline={deadline}
          nameOf={playName}
          reasons={t.refusals}
        />
      )}
      {table.seat !== null && (
        <Hand cards={view.hand} choice={choice} dealing={table.sawDeal === true && view.plays.length === 0} />
      )}
      <Advice
        table={table}
        view={view}
        book={book}
        goal={t.tips.goal}
        following={view.options.must_beat ? t.tips.mustBeat : t.tips.following}
      />
    </Cloth>
  );
}
