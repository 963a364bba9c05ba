import type { TableState } from "../../net/table";
import type { Sheet } from "../../net/wire.gen";
import { words } from "../shedding/words";

export const figureOf = (sheet: Sheet, wanted: string): number =>
  sheet.breakdown.find(({ code }) => code === wanted)?.value ?? 0;

/** On a result sheet, the seats whose stacks cut their win or loss short. */
export function Limits({ table, sheet }: { table: TableState; sheet: Sheet }) {
  return (
    <>
      {sheet.breakdown.map(
        ({ code, seat, value }) =>
          code === "limited" && (
            <p key={seat} class="note rider">
              {words().limited(table.sitters[seat ?? 0]?.name ?? "", value)}
            </p>
          ),
      )}
    </>
  );
}
