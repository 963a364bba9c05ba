import { Lettered } from "../../ink/button";
import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { ResultSheet } from "../../table/result";
import { type Role, RoleSeal } from "../../table/seat";
import { words } from "./words";

/** Long enough to take in the winning move. */
const FINISH_PAUSE_MS = 2600;

interface ResultProps {
  table: TableState;
  sheet: Sheet;
  roleOf(seat: number): Role | undefined;
  /** What a spectator is told when this seat has won. */
  wonBy(seat: number): string | undefined;
  reasons: Record<string, string>;
  length: string;
  /** It was won on the board. */
  isFinish: boolean;
  onRecord(): void;
}

export function Result({ table, sheet, roleOf, wonBy, reasons, length, isFinish, onRecord }: ResultProps) {
  const t = words();
  const winner = sheet.places.indexOf(1);
  const decided = table.seat === null ? wonBy(winner) : table.seat === winner ? t.brush.won : t.brush.lost;
  const about = (seat: number) => {
    const role = roleOf(seat);
    return role && <RoleSeal role={role} />;
  };
  return (
    <ResultSheet
      table={table}
      sheet={sheet}
      headline={(winner >= 0 && decided) || t.brush.drawn}
      about={about}
      pauseMs={isFinish ? FINISH_PAUSE_MS : undefined}
    >
      <p class="ending">
        {reasons[sheet.reason] ?? t.reasons[sheet.reason]} · {length}
        <Lettered label={t.brush.record} onPress={onRecord} />
      </p>
    </ResultSheet>
  );
}
