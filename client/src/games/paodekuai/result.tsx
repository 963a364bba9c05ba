import { Fan } from "../../ink/card";
import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { RoleSeal } from "../../table/seat";
import { type Card, sortByRank } from "../cards";
import { bombsNet, debt, riders, takings } from "./reckoning";
import { words } from "./words";
import "../shedding/result.css";
import "./result.css";

export function Result({ table, sheet, revealed }: { table: TableState; sheet: Sheet; revealed: Card[][] }) {
  const t = words();
  const names = table.sitters.map(({ name }) => name);
  const winner = sheet.places.indexOf(1);
  const about = (seat: number) => {
    const sums = [
      seat === winner ? takings(sheet.breakdown) : debt(sheet.breakdown, seat),
      bombsNet(sheet.breakdown, seat, names.length),
    ];
    return (
      <span class="account">
        {seat === winner ? (
          <RoleSeal role={{ name: t.brush.ranOut, leading: true }} />
        ) : (
          <Fan cards={sortByRank(revealed[seat] ?? [])} />
        )}
        <span class="note">{sums.filter(Boolean).join(" · ")}</span>
      </span>
    );
  };
  const ending = (table.seat ?? winner) === winner ? t.brush.won : t.brush.lost;
  const shutOut = sheet.breakdown.some(({ code }) => code === "shutout");
  return (
    <ResultSheet table={table} sheet={sheet} headline={shutOut ? t.brush.shutOut : ending} about={about}>
      {riders(sheet.breakdown, names).map((text) => (
        <p key={text} class="note rider">
          {text}
        </p>
      ))}
    </ResultSheet>
  );
}
