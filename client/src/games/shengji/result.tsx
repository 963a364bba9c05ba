import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { LEVELS, rankName } from "../two-decks/cards";
import { figureOf, Limits } from "../two-decks/sheet";
import { Spread } from "./laid";
import type { ShengjiView } from "./types.gen";
import { attacks } from "./view";
import { words } from "./words";

/** Long enough to see who took the last trick. */
const PAUSE_MS = 1800;

export function roleOf(view: ShengjiView, seat: number) {
  const { roles } = words().brush;
  if (view.dealer === null) return undefined;
  const name = seat === view.dealer ? roles.dealer : attacks(view, seat) ? roles.attacker : roles.defender;
  return { name, leading: seat === view.dealer };
}

export function Result({
  table,
  sheet,
  view,
}: {
  table: TableState;
  sheet: Sheet;
  view: ShengjiView | null;
}) {
  const t = words();
  const figure = (wanted: string) => figureOf(sheet, wanted);
  const [points, times, penalties] = [figure("points"), figure("kitty_times"), figure("penalties")];
  const reached = LEVELS[figure("reaches") - 2];
  const isSummit = sheet.reason === "summit";
  const { outcomes } = t.brush;
  const outcome =
    points >= 80 ? outcomes.taken : points >= 40 ? outcomes.held : points ? outcomes.small : outcomes.shutout;
  const about = (seat: number) => {
    const role = view && roleOf(view, seat);
    return (
      <>
        {role && <RoleSeal role={role} />}
        {seat === view?.dealer && (
          <span class="buried-cards">
            <Spread view={view} cards={view.bottom} />
          </span>
        )}
      </>
    );
  };
  const sums = [
    t.inTricks(figure("tricks")),
    times > 0 && t.dugUp(figure("kitty"), times),
    penalties !== 0 && t.penalties(penalties),
  ].filter(Boolean);
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={isSummit ? outcomes.summit : outcome}
      about={about}
      pauseMs={PAUSE_MS}
    >
      <p class="note rider">
        {t.total(points, sums.length > 1 ? sums.join(t.comma) : "")}
        {" · "}
        {isSummit
          ? t.climbOver
          : reached
            ? t.reaches(rankName(reached))
            : t.pays(figure("base"), figure("bases"))}
      </p>
      <Limits table={table} sheet={sheet} />
    </ResultSheet>
  );
}
