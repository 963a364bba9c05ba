import { Fan } from "../../ink/card";
import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { grouped } from "../../text/numbers";
import { sortByRank } from "../cards";
import { type Reckoning, reckon } from "./reckoning";
import { roleOf } from "./roles";
import { springIn } from "./script";
import type { DoudizhuView } from "./types.gen";
import { words } from "./words";
import "../shedding/result.css";
import "./result.css";

/** Long enough for the blossom to fall. */
const SPRING_MS = 1800;

export function Result({
  table,
  sheet,
  view,
}: {
  table: TableState;
  sheet: Sheet;
  view: DoudizhuView | null;
}) {
  const t = words();
  const about = (seat: number) => {
    const role = view && roleOf(view, seat);
    const left = view?.revealed[seat] ?? [];
    return (
      <>
        {role && <RoleSeal role={role} />}
        {left.length > 0 && <Fan cards={sortByRank(left)} />}
      </>
    );
  };
  const reckoning = reckon(sheet);
  const nameOf = (seat: number) => table.sitters[seat]?.name ?? "";
  const headline = sheet.reason === "landlord" ? t.brush.landlordWins : t.brush.peasantsWin;
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={headline}
      about={about}
      pauseMs={view && springIn(view) ? SPRING_MS : undefined}
    >
      <Sum reckoning={reckoning} />
      {reckoning.doublingPeasants.map((seat) => (
        <p key={seat} class="note rider">
          {t.doubledBy(nameOf(seat), grouped(reckoning.stake), grouped(2 * reckoning.stake))}
        </p>
      ))}
      {sheet.breakdown.map(
        ({ code, seat, value }) =>
          code === "limited" && (
            <p key={seat} class="note rider">
              {t.limited(nameOf(seat ?? 0), value)}
            </p>
          ),
      )}
    </ResultSheet>
  );
}

function Sum({ reckoning: { terms, stake, doublingPeasants } }: { reckoning: Reckoning }) {
  const t = words();
  const total: Reckoning["terms"][number] = [
    doublingPeasants.length > 0 ? t.beforeDoubling : t.perPeasant,
    stake,
  ];
  return (
    <dl class="sum">
      {[...terms, total].map(([name, value], place) => (
        <div key={name}>
          <dt class="note">{name}</dt>
          <dd data-sign={place === 0 ? undefined : place < terms.length ? "×" : "="}>{grouped(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
