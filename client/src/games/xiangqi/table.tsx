import { useMemo, useState } from "preact/hooks";
import { act } from "../../net/hall";
import { clockOf } from "../../net/table";
import { Cues } from "../../table/cues";
import { Player } from "../boardgame/player";
import { Result } from "../boardgame/result";
import { isPlaying, Scoresheet } from "../boardgame/scoresheet";
import { Board } from "./board";
import { MoveList, RecordSheet } from "./record";
import { script } from "./script";
import { Spoils } from "./spoils";
import type { XiangqiView } from "./types.gen";
import { advance, menAfter, movesShown, turnIn, type XiangqiTable } from "./view";
import { words } from "./words";

export { leaveWarning } from "../boardgame/words";

const roleOf = (seat: number) => ({ name: words().brush.sides[seat] ?? "", leading: seat === 0 });

export function Table({ table }: { table: XiangqiTable }) {
  const t = words();
  const view = useMemo(
    () => table.view && table.events.reduce(advance, table.view),
    [table.view, table.events],
  );
  const [reading, setReading] = useState(false);
  const read = () => setReading(true);
  return (
    <>
      {view && <Game table={table} view={view} onRecord={read} />}
      {table.sheet && (
        <Result
          table={table}
          sheet={table.sheet}
          roleOf={roleOf}
          wonBy={(seat) => t.brush.sideWon[seat]}
          reasons={t.reasons}
          length={t.moves(Math.ceil((view?.plies.length ?? 0) / 2))}
          isFinish={/mate$/.test(table.sheet.reason)}
          onRecord={read}
        />
      )}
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
  const playing = isPlaying(table);
  const inCheck = moves.length === view.plies.length && view.plies[moves.length - 1]?.check;
  const { caution } = view;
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
      {[0, 1].map((side) => (
        <Player key={side} table={table} seat={side} role={roleOf(side)}>
          <Spoils side={side} men={men} />
        </Player>
      ))}
      <Scoresheet
        table={table}
        view={view}
        canUndo={(side) => view.plies.length > side}
        reasons={t.reasons}
        note={playing && moves.length === 0 && t.firstMove}
        warning={caution && (caution.seat === null ? t.drawNext : t.mustChange(caution.seat, caution.reason))}
        onRecord={onRecord}
      >
        <MoveList view={view} />
      </Scoresheet>
    </>
  );
}
