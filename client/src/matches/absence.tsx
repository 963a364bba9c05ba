import type { MatchState } from "../net/match";
import { useSecondsLeft } from "../table/clock";
import { whoHolds } from "./holding";
import { numbered } from "./terms";
import { words } from "./words";

/** Whom the next deal is waiting for, and for how long. Null when it waits for nobody. */
export function useAbsence(match: MatchState | null): string | null {
  const seconds = useSecondsLeft(match ? match.heardAt + (match.waits_ms ?? 0) : 0);
  if (match?.held) return whoHolds(match);
  if (match?.competition && !match.at_table) {
    const missing = match.contenders.filter(({ bot, online }) => !bot && !online).map(({ name }) => name);
    return missing.length > 0 ? words().awaitsAll(missing) : null;
  }
  if (!match || match.waits_ms === null) return null;
  const away = match.table.flatMap((number) => {
    const who = numbered(match, number);
    return who && !who.bot && !who.online && !who.left ? [who.name] : [];
  });
  return away.length > 0 ? words().awaits(away, seconds) : null;
}

export function Absence({ match }: { match: MatchState }) {
  const absence = useAbsence(match);
  return absence ? <p role="timer">{absence}</p> : null;
}
