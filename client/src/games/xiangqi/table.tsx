import { useMemo, useState } from "preact/hooks";
import { Lettered } from "../../ink/button";
import { act } from "../../net/hall";
import { clockOf } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { Cues } from "../../table/cues";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { Board } from "./board";
import { Offers } from "./offers";
import { Player, roleOf } from "./player";
import { MoveList, RecordSheet } from "./record";
import { script } from "./script";
import type { XiangqiView } from "./types.gen";
import { advance, menAfter, movesShown, turnIn, type XiangqiTable } from "./view";
import { words } from "./words";
import "./table.css";

/** Long enough to take in the mate. */
const MATE_PAUSE_MS = 2600;

export function Table({ table }: { table: XiangqiTable }) {
  const view = useMemo(
    () => table.view && table.events.reduce(advance, table.view),
    [table.view, table.events],
  );
  const [reading, setReading] = useState(false);
  const read = () => setReading(true);
  return (
    <>
      {view && <Game table={table} view={view} onRecord={read} />}
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} onRecord={read} />}
      {view && reading && <RecordSheet table={table} view={view} onClose={() => setReading(false)} />}
      <Cues table={table} script={script} />
    </>
  );
}

function Game({ table, view, onRecord }: { table: XiangqiTable; view: XiangqiView; onRecord(): void }) {
  const t = words();
  const { seat } = table;
  const moves = movesShown(table, view);
  const men = menAfter(view.start, moves);
  // A replay has no clocks, and neither has a game that is over.
  const playing = seat !== null && table.clocks.length > 0;
  const inCheck = moves.length === view.plies.length && view.plies[moves.length - 1]?.check;
  const asking = view.offer?.seat === seat && t.asking[view.offer.kind];
  const { caution } = view;
  const warning =
    caution && (caution.seat === null ? t.drawNext : t.mustChange(caution.seat, caution.reason));
  const notice = view.outcome
    ? t.reasons[view.outcome.reason]
    : playing && (asking || (moves.length === 0 && t.firstMove));
  return (
    <>
      <Board
        men={men}
        side={seat ?? 0}
        playing={playing}
        choices={clockOf(table, seat) ? view.choices.split(" ") : null}
        lastMove={moves[moves.length - 1]}
        checked={inCheck ? turnIn(view.fen) : null}
        onMove={(move) => act(`move ${move}`)}
      />
      <Player table={table} seat={0} men={men} />
      <Player table={table} seat={1} men={men} />
      <aside class="scoresheet">
        <div class={warning ? "scoresheet-moves cautioned" : "scoresheet-moves"}>
          <MoveList view={view} />
          <p class={warning ? "note caution" : "note"} aria-live="polite">
            {warning || notice}
          </p>
        </div>
        <nav>
          {playing && <Offers table={table} view={view} seat={seat} />}
          <Lettered label={t.brush.record} onPress={onRecord} />
        </nav>
      </aside>
    </>
  );
}

interface ResultProps {
  table: XiangqiTable;
  sheet: Sheet;
  view: XiangqiView | null;
  onRecord(): void;
}

function Result({ table, sheet, view, onRecord }: ResultProps) {
  const t = words();
  const winner = sheet.places.indexOf(1);
  const decided =
    table.seat === null ? t.brush.sideWon[winner] : table.seat === winner ? t.brush.won : t.brush.lost;
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={(winner >= 0 && decided) || t.brush.drawn}
      about={(seat) => <RoleSeal role={roleOf(seat)} />}
      pauseMs={/mate$/.test(sheet.reason) ? MATE_PAUSE_MS : undefined}
    >
      <p class="ending">
        {t.reasons[sheet.reason]} · {t.moves(Math.ceil((view?.plies.length ?? 0) / 2))}
        <Lettered label={t.brush.record} onPress={onRecord} />
      </p>
    </ResultSheet>
  );
}

export const leaveWarning = (): string => words().leaveWarning;
