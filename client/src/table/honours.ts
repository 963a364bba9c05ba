/** The player's run of wins and their rank, as the hall has recorded them. */
import { useEffect, useState } from "preact/hooks";
import { pause } from "../browser/pause";
import { ask } from "../net/ask";
import type { Honours } from "../net/routes.gen";
import type { TableState } from "../net/table";
import { rankName } from "../people/rank-names";

/** The hall rates a hand just after it has paid, so the first answer may come too soon to tell of a rank. */
const WAITS_MS = [0, 400, 1200, 4000];

/** Nothing until the hall has answered, and for a hand that does not count, as in a room. */
export function useHonours(table: TableState): { streak: number; rank: string | null } {
  const { hand, sheet, seat, match } = table;
  const mayCount = sheet !== null && !sheet.void && seat !== null && !match;
  const [known, setKnown] = useState<Honours & { hand: string }>();
  useEffect(() => {
    let wanted = mayCount;
    void (async () => {
      for (const ms of WAITS_MS) {
        await pause(ms);
        if (!wanted) return;
        const { body } = await ask<Honours>(`hands/${hand}/honours`);
        if (body && wanted) setKnown({ ...body, hand });
        if (body?.is_rated) return;
      }
    })();
    return () => {
      wanted = false;
    };
  }, [hand, mayCount]);
  const earned = known?.hand === hand ? known : undefined;
  return { streak: earned?.streak ?? 0, rank: rankName(earned?.rank) };
}
