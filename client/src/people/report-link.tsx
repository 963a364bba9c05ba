import type { TableState } from "../net/table";
import { words } from "../text/words";
import { reporting } from "./opened";

/** Only a player of the hand may report it, and only for what another person did. */
export const mayReport = ({ seat, sitters }: Pick<TableState, "seat" | "sitters">): boolean =>
  seat !== null && sitters.some((sitter, at) => at !== seat && !sitter.bot);

export function report(hand: string): void {
  reporting.value = hand;
}

/** In the corner of a result sheet. The focus never falls on it by itself. */
export function ReportLink({ table }: { table: TableState }) {
  if (!mayReport(table)) return null;
  return (
    <button type="button" class="corner-link note" data-preferred={-1} onClick={() => report(table.hand)}>
      {words().brush.report}
    </button>
  );
}
