import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { LEVELS, rankName } from "../two-decks/cards";
import { figureOf, Limits } from "../two-decks/sheet";
import { highToLow, Spread } from "./laid";
import type { GuandanView } from "./types.gen";
import { words } from "./words";
import "../shedding/result.css";

export function Result({
  table,
  sheet,
  view,
}: {
  table: TableState;
  sheet: Sheet;
  view: GuandanView | null;
}) {
  const t = words();
  const { out = [], revealed = [], level = "2" } = view ?? {};
  const figure = (wanted: string) => figureOf(sheet, wanted);
  const [steps, reached] = [figure("steps"), LEVELS[figure("reaches") - 2]];
  const won = table.seat === null || sheet.places[table.seat] === 1;
  const about = (seat: number) => (
    <>
      <RoleSeal
        role={{ name: t.brush.places[out.indexOf(seat)] ?? t.brush.last, leading: out[0] === seat }}
      />
      {!out.includes(seat) && <Spread cards={highToLow(revealed[seat] ?? [], level)} level={level} />}
    </>
  );
  const ordinary = steps === 3 ? (won ? t.brush.sweep : t.brush.swept) : won ? t.brush.won : t.brush.lost;
  const summit = sheet.reason === "summit";
  return (
    <ResultSheet table={table} sheet={sheet} headline={summit ? t.brush.summit : ordinary} about={about}>
      <p class="note rider">
        {t.finishes[steps - 1]}
        {" · "}
        {summit ? t.climbOver : reached ? t.reaches(rankName(reached)) : t.pays(figure("base"), steps)}
      </p>
      <Limits table={table} sheet={sheet} />
    </ResultSheet>
  );
}
