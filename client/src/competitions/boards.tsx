/** The standings and a round's pairings, as the players, the stage and the organiser all show them. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { minutesAndSeconds, useSecondsLeft } from "../table/clock";
import { grouped, signed } from "../text/numbers";
import type { CompetitionPage, ShownPairing } from "./types.gen";
import { entryOf, marginName, namesOf, words } from "./words";
import "./boards.css";

/** The rows to show, from and to. */
export type Slice = [number, number];

interface BoardProps {
  page: CompetitionPage;
  slice?: Slice;
  /** Whether the arrow keys stop at each row. */
  stops?: boolean;
}

export function StandingsBoard({ page, slice = [0, Infinity], stops }: BoardProps) {
  const t = words();
  return (
    <table class="board">
      <thead>
        <tr>
          <th>{t.place}</th>
          <th class="who">{t.entrant}</th>
          {[t.points, marginName(page), t.opponents, t.wins].map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {page.standings.slice(...slice).map(({ number, points, margin = 0, opponents, wins, is_out }, at) => {
          const [entry, prize] = [entryOf(page, number), page.stage === "over" && page.prizes[number]];
          return (
            <tr
              key={number}
              class={number === page.mine?.entry ? "own" : ""}
              tabIndex={stops ? 0 : undefined}
            >
              <th>{slice[0] + at + 1}</th>
              <td class="who">
                <bdi>{namesOf(entry)}</bdi>
                {entry?.withdrawn && <span class="tag">{t.withdrawn}</span>}
                {is_out && page.stage !== "over" && <span class="tag">{t.out}</span>}
                {prize && <span class="tag red">{t.prize(grouped(prize))}</span>}
              </td>
              <th>{points}</th>
              <td>{signed(margin)}</td>
              <td>{opponents}</td>
              <td>{wins}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function TieBreaks({ page }: { page: CompetitionPage }) {
  const t = words();
  const { seats, format } = page.terms;
  const size = seats / (page.entries[0]?.entrants.length ?? 1);
  return (
    <p class="note tie-breaks">
      {size > 2 ? t.pointsAtMany(size) : t.pointsAtTwo} {t.tieBreaks(marginName(page))}{" "}
      {format.endsWith("knockout") && t.knockoutPlaces}
    </p>
  );
}

interface PairingsProps extends BoardProps {
  /** From 1. */
  round: number;
  /** What the organiser can do about a table. */
  actions?(pairing: ShownPairing, table: number): ComponentChildren;
}

export function PairingsBoard({ page, round, slice = [0, Infinity], stops, actions }: PairingsProps) {
  const t = words();
  const { pairings = [], byes = [] } = page.rounds[round - 1] ?? {};
  const isLive = round === page.rounds.length && (page.stage === "playing" || page.stage === "paused");
  const state = ({ outcome, played }: ShownPairing) =>
    outcome ? t.outcomes[outcome] : isLive && t.played(played);
  return (
    <>
      <table class="board pairings">
        {pairings.slice(...slice).map((pairing, at) => (
          <tbody
            key={at}
            class={pairing.entries.includes(page.mine?.entry ?? 0) ? "own" : ""}
            tabIndex={stops ? 0 : undefined}
          >
            {pairing.entries.map((number, row) => {
              const entry = entryOf(page, number);
              const missing = isLive && !pairing.outcome && entry?.entrants.filter(({ seated }) => !seated);
              return (
                <tr key={number}>
                  {row === 0 && (
                    <th rowSpan={pairing.entries.length} scope="rowgroup">
                      {t.table(slice[0] + at + 1)}
                      <p class="note">{state(pairing)}</p>
                    </th>
                  )}
                  <td class="who">
                    <bdi>{namesOf(entry)}</bdi>
                    {missing && missing.length > 0 && (
                      <span class="tag red">{t.missing(missing.map(({ name }) => name))}</span>
                    )}
                    {pairing.forfeited?.includes(number) && <span class="tag red">{t.outcomes.forfeit}</span>}
                  </td>
                  <td>
                    {pairing.outcome !== "forfeit" &&
                      (pairing.played > 0 || pairing.outcome) &&
                      signed(pairing.scores[row] ?? 0)}
                  </td>
                  <td>{pairing.points && t.earned(pairing.points[row] ?? 0)}</td>
                  {row === 0 && actions && (
                    <td rowSpan={pairing.entries.length} class="actions">
                      {actions(pairing, at)}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
      {byes.length > 0 && (
        <p class="tie-breaks">{t.byes(byes.map((number) => namesOf(entryOf(page, number))))}</p>
      )}
    </>
  );
}

/** The round's clock. Null unless one is being played, and is timed. */
export function useRoundClock(page: CompetitionPage | undefined): string | null {
  const runs = page?.stage === "playing";
  const endsAt = useMemo(() => performance.now() + (page?.left_ms ?? 0), [page]);
  const seconds = useSecondsLeft(runs ? endsAt : 0);
  if (typeof page?.left_ms !== "number" || !(runs || page.stage === "paused")) return null;
  return page.left_ms ? minutesAndSeconds(runs ? seconds : Math.ceil(page.left_ms / 1000)) : words().timeIsUp;
}
