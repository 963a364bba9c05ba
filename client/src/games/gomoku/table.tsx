import { useMemo, useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { act } from "../../net/hall";
import { clockOf } from "../../net/table";
import { Cues } from "../../table/cues";
import { Player } from "../boardgame/player";
import { Result } from "../boardgame/result";
import { isPlaying, Scoresheet } from "../boardgame/scoresheet";
import { Board } from "./board";
import { MoveList, RecordSheet } from "./record";
import { script } from "./script";
import type { GomokuView } from "./types.gen";
import {
  advance,
  BLACK,
  canUndo,
  colourOf,
  FIRST_CHOICE,
  type GomokuTable,
  mayChoose,
  mustChoose,
  stonesShown,
} from "./view";
import { words } from "./words";
import "./table.css";

export { leaveWarning } from "../boardgame/words";

export function Table({ table }: { table: GomokuTable }) {
  const t = words();
  const { view: first, events, sheet } = table;
  const view = useMemo(() => first && events.reduce(advance, first), [first, events]);
  const [reading, setReading] = useState(false);
  const read = () => setReading(true);
  return (
    <>
      {view && <Game table={table} view={view} onRecord={read} />}
      {sheet && (
        <Result
          table={table}
          sheet={sheet}
          roleOf={(seat) => (view ? roleOf(view, seat) : undefined)}
          wonBy={(seat) => t.brush.colourWon[(view && colourOf(view, seat)) ?? -1] ?? t.brush.seatWon[seat]}
          reasons={t.reasons}
          length={t.stones(view?.stones.length ?? 0)}
          isFinish={sheet.reason === "five"}
          onRecord={read}
        />
      )}
      {view && reading && <RecordSheet stones={view.stones} onClose={() => setReading(false)} />}
      <Cues table={table} script={script} />
    </>
  );
}

function roleOf(view: GomokuView, seat: number) {
  const colour = colourOf(view, seat);
  return colour === null
    ? undefined
    : { name: words().brush.colours[colour] ?? "", leading: colour === BLACK };
}

function Game({ table, view, onRecord }: { table: GomokuTable; view: GomokuView; onRecord(): void }) {
  const t = words();
  const { seat } = table;
  const stones = stonesShown(table, view);
  const isOnTurn = Boolean(clockOf(table, seat));
  const { rule = "freestyle", opening } = view.options;
  // Before the colours are chosen, a player places whichever comes next.
  const colour = seat !== null && isPlaying(table) ? (colourOf(view, seat) ?? stones.length % 2) : null;
  const choosing = isOnTurn && mayChoose(view);
  return (
    <>
      <Board
        stones={stones}
        five={view.five}
        forbidden={stones === view.stones ? view.forbidden : []}
        colour={mustChoose(view) ? null : colour}
        isOnTurn={isOnTurn}
        onPlace={(point) => act(`move ${point}`)}
      >
        {choosing && (
          <>
            <Swash preferred label={t.brush.take[0] ?? ""} onPress={() => act("take black")} />
            <Swash tone="grey" label={t.brush.take[1] ?? ""} onPress={() => act("take white")} />
          </>
        )}
      </Board>
      {[0, 1].map((one) => (
        <Player key={one} table={table} seat={one} role={roleOf(view, one)} />
      ))}
      <Scoresheet
        table={table}
        view={view}
        canUndo={(one) => canUndo(view, one)}
        reasons={t.reasons}
        note={colour !== null && guidance(view, isOnTurn)}
        onRecord={onRecord}
      >
        <p class="gomoku-terms">
          {[t.rules[rule], opening === "swap2" && "Swap2"].filter(Boolean).join(" · ")}
        </p>
        {view.black !== null && <MoveList stones={view.stones} />}
      </Scoresheet>
    </>
  );
}

function guidance(view: GomokuView, isOnTurn: boolean): string | false {
  const t = words();
  const placed = view.stones.length;
  if (view.black !== null) return placed < 2 && t.howToPlace;
  if (isOnTurn) return t.opening[placed] ?? false;
  return mayChoose(view) ? t.rivalChooses : placed < FIRST_CHOICE ? t.rivalOpens : t.rivalAdds;
}
