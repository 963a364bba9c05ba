/** A competition on the big screen. It asks for nothing that any watcher could not. */
import { useEffect, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { gameName } from "../games/specs";
import { useAddress, usePolled } from "../net/answer";
import { currentTable, leave, request } from "../net/hall";
import { link } from "../net/socket";
import type { TableState } from "../net/table";
import { useLoaded } from "../table/loaded";
import { groundOf, Surface } from "../table/surface";
import { PairingsBoard, type Slice, StandingsBoard, useRoundClock } from "./boards";
import { staged } from "./opened";
import type { CompetitionPage } from "./types.gen";
import { explain, progressOf, words } from "./words";
import "../table/table.css";
import "./stage.css";

const REFRESH_MS = 2_000;
const TURN_MS = 8_000;
const STANDINGS_ROWS = 8;
const PAIRINGS_ROWS = { beside: 4, alone: 14 };

function close(): void {
  staged.value = null;
  if (currentTable()) leave();
}

/** Lists that are too long for the screen turn their pages by themselves. */
function useTurns(): (rows: number, atOnce: number) => Slice {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((was) => was + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return (rows, atOnce) => {
    const first = (turn % Math.max(1, Math.ceil(rows / atOnce))) * atOnce;
    return [first, first + atOnce];
  };
}

export function Stage({ id }: { id: string }) {
  const t = words();
  const [answer] = usePolled<CompetitionPage>(`competitions/${id}`, REFRESH_MS);
  const [page, table, sliceOf] = [answer?.body, currentTable(), useTurns()];
  const clock = useRoundClock(page);
  const path = `/?competition=${id}`;
  const address = useAddress();
  const [featured = 0, hand] = page?.featured ?? [];
  useBack(close);
  useEffect(() => {
    if (hand && hand !== table?.hand && link.value === "open") request({ t: "spectate", competition: id });
  }, [page]);
  if (!page) return <p class="threshold">{answer?.denial && explain(answer.denial)}</p>;
  const pairings = page.rounds[page.rounds.length - 1]?.pairings ?? [];
  const tablesAtOnce =
    Math.floor(PAIRINGS_ROWS[table ? "beside" : "alone"] / (pairings[0]?.entries.length ?? 2)) || 1;
  const code = <img src={`/api/qr.png?path=${encodeURIComponent(path)}`} alt={t.qr} />;
  return (
    <main class="screen dark stage">
      <header>
        <button type="button" class="stage-title" aria-label={t.leaveStage} onClick={close}>
          {page.terms.title}
        </button>
        <p>
          {gameName(page.terms.game)} · {progressOf(page)}
        </p>
        {clock && <b role="timer">{clock}</b>}
      </header>
      <section class="stage-main">
        {table && <Window table={table} label={t.featuring(featured + 1)} />}
        {page.stage === "entry" || page.stage === "over" ? (
          <div class="stage-code">
            {code}
            <p>{page.stage === "over" ? t.scanForResults : t.scanToEnter}</p>
            <p class="note">{address + path}</p>
          </div>
        ) : (
          <PairingsBoard
            page={page}
            round={page.rounds.length}
            slice={sliceOf(pairings.length, tablesAtOnce)}
          />
        )}
      </section>
      <section class="stage-side">
        <StandingsBoard page={page} slice={sliceOf(page.standings.length, STANDINGS_ROWS)} />
        {page.stage !== "entry" && page.stage !== "over" && (
          <footer>
            {t.scanToFollow}
            {code}
          </footer>
        )}
      </section>
    </main>
  );
}

/** The whole of a watcher's screen, at half size. */
function Window({ table, label }: { table: TableState; label: string }) {
  const loaded = useLoaded(table.game);
  return (
    <figure class="stage-window">
      <div>
        <div class={`${groundOf(table.game)} table for-points`} data-game={table.game}>
          <Surface game={table.game} arena={table.arena} forPoints />
          {loaded && loaded !== "failed" && (
            <loaded.Table key={table.hand} table={{ ...table, sheet: null, nets: table.sheet?.net }} />
          )}
        </div>
      </div>
      <figcaption class="tag red">{label}</figcaption>
    </figure>
  );
}
