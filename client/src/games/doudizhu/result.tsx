import { Fan } from "../../ink/card";
import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { grouped } from "../../text/numbers";
import { sortByRank } from "../cards";
import { roleOf } from "./roles";
import { springIn } from "./script";
import type { DoudizhuView } from "./types.gen";
import { factorName, words } from "./words";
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
  const headline = sheet.reason === "landlord" ? t.brush.landlordWins : t.brush.peasantsWin;
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={headline}
      about={about}
      pauseMs={view && springIn(view) ? SPRING_MS : undefined}
    >
      <Sum lines={sheet.breakdown} />
      {sheet.breakdown.map(({ code, seat, value }) => {
        const name = table.sitters[seat ?? -1]?.name;
        return (
          name && (
            <p key={`${code} ${seat}`} class="note rider">
              {code === "double" ? t.doubledBy(name) : t.limited(name, value)}
            </p>
          )
        );
      })}
    </ResultSheet>
  );
}

/** Base × each factor = what one peasant settles with the landlord. */
function Sum({ lines }: { lines: Sheet["breakdown"] }) {
  const t = words();
  const value = (code: string) => lines.find((line) => line.code === code)?.value ?? 1;
  const factors = lines.filter(({ code }) => factorName(code));
  const terms = [
    [t.base, grouped(value("base"))],
    ...factors.map((line) => [factorName(line.code), `×${line.value}`]),
    [t.multiplier, `×${grouped(value("multiplier"))}`],
    [t.perPeasant, grouped(value("base") * value("multiplier"))],
  ];
  return (
    <dl class="sum">
      {terms.map(([name, figure]) => (
        <div key={name}>
          <dt class="note">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
