import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { grouped } from "../../text/numbers";
import { Melds, Tiles } from "../mahjong/tile";
import type { SichuanView } from "./types.gen";
import { words } from "./words";
import type { zhCN } from "./zh-CN";
import "./result.css";

/** Long enough to see the last payments made. */
const PAUSE_MS = 2200;

export function Result({
  table,
  sheet,
  view,
}: {
  table: TableState;
  sheet: Sheet;
  view: SichuanView | null;
}) {
  const t = words();
  const nameOf = (seat: number) => table.sitters[seat]?.name ?? "";
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={sheet.reason === "three_won" ? t.brush.endings.three_won : t.brush.endings.empty_wall}
      about={(seat) => view && <LaidOpen view={view} seat={seat} />}
      pauseMs={PAUSE_MS}
    >
      <ol class="payments" aria-label={t.payments}>
        {view?.payments.map(({ payer, payee, amount, cause }, at) => (
          <li key={at} class={payer === table.seat || payee === table.seat ? "" : "note"}>
            <span>{t.causes[cause]}</span>
            <span>{t.payment(nameOf(payer), nameOf(payee))}</span>
            <b>{grouped(amount)}</b>
          </li>
        ))}
      </ol>
    </ResultSheet>
  );
}

function LaidOpen({ view, seat }: { view: SichuanView; seat: number }) {
  const { patterns } = words();
  const { hands = [], values = [] } = view.revealed ?? {};
  const wins = view.wins.flatMap((won, at) => (won.seat === seat ? [{ ...won, ...values[at] }] : []));
  const told = wins.map(({ patterns: held = [], times }) => {
    const names = (held.length > 0 ? held : ["plain"]).map(
      (name) => patterns[name as keyof typeof zhCN.patterns],
    );
    return `${names.join(" ")} ×${times}`;
  });
  return (
    <span class="laid-open">
      <Melds melds={view.melds[seat] ?? []} />
      <Tiles tiles={hands[seat] ?? []} kind="meld" />
      {wins.length > 0 && <Tiles tiles={[...new Set(wins.map(({ tile }) => tile))]} kind="winning meld" />}
      <span class="note">{[...new Set(told)].join(" · ")}</span>
    </span>
  );
}
