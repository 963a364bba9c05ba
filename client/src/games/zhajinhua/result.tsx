import { Fan } from "../../ink/card";
import { ResultSheet } from "../../table/result";
import { pot } from "./betting";
import { DUEL_MS } from "./duel";
import { arrange, kindOf } from "./ranking";
import { lostTies } from "./ties";
import type { ZhajinhuaView } from "./types.gen";
import { type State, stateOf, toldView } from "./view";
import { words } from "./words";
import type { zhCN } from "./zh-CN";
import "./result.css";

type Ending = keyof typeof zhCN.reasons;

export function Result({ table, onClose }: { table: State; onClose?(): void }) {
  const { sheet } = table;
  if (!sheet) return null;
  const view = toldView(table);
  const ending = sheet.reason as Ending;
  const quiet = ending === "last" && view?.moves[view.moves.length - 1]?.e === "folded";
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={words().brush.endings[ending]}
      about={(seat) => view && <Shown view={view} seat={seat} />}
      pauseMs={quiet ? undefined : DUEL_MS}
      onClose={onClose}
    >
      {view && sheet.reason !== "aborted" && <Account table={table} view={view} ending={ending} />}
    </ResultSheet>
  );
}

function Shown({ view, seat }: { view: ZhajinhuaView; seat: number }) {
  const t = words();
  const cards = view.hands[seat] ?? [];
  const state = stateOf(view, seat);
  return (
    <span class="shown">
      {cards.length > 0 && <Fan cards={arrange(cards)} />}
      {cards.length > 0 ? <b>{t.brush.kinds[kindOf(cards)]}</b> : <span class="note">{t.secret}</span>}
      {state !== "blind" && state !== "looked" && (
        <span class={state === "won" ? "tag red" : "tag"}>{t.brush.states[state]}</span>
      )}
    </span>
  );
}

/** Why the hand ended, who took the pot, and any tie rule that decided it. */
function Account({ table, view, ending }: { table: State; view: ZhajinhuaView; ending: Ending }) {
  const t = words();
  const nameOf = (seat: number) => table.sitters[seat]?.name ?? "";
  const winners = view.winners.map(nameOf);
  return (
    <>
      <p class="account">
        {t.reasons[ending]}
        {winners.length > 1 ? t.ties.shared(winners, pot(view)) : t.takes(winners.join(), pot(view))}
      </p>
      {lostTies(view).map(({ rule, loser }) => (
        <p key={loser} class="account tie">
          {t.ties[rule](nameOf(loser))}
        </p>
      ))}
    </>
  );
}
