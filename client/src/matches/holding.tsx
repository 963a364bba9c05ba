/** A match's pause, and its time. */
import { Swash } from "../ink/button";
import { request } from "../net/hall";
import type { MatchState } from "../net/match";
import { minutesAndSeconds, useSecondsLeft } from "../table/clock";
import { Chip } from "./controls";
import { meIn, numbered } from "./terms";
import { words } from "./words";

const mayHalt = (match: MatchState) =>
  match.kind === "room" && match.phase === "playing" && meIn(match)?.seat !== null;

export function whoHolds(match: MatchState): string {
  const t = words();
  return match.competition
    ? t.organiserHolds
    : t.holds(numbered(match, match.held_by ?? undefined)?.name ?? "");
}

export function Halt({ match, onPress }: { match: MatchState; onPress?(): void }) {
  const { brush } = words();
  const press = () => {
    request({ t: "halt", on: !match.held });
    onPress?.();
  };
  return mayHalt(match) ? <Swash label={match.held ? brush.resume : brush.pause} onPress={press} /> : null;
}

/** Over the table, whose chat and ways out stay within reach. */
export function Held({ match }: { match: MatchState }) {
  return (
    <aside class="match-banner held" aria-live="polite">
      <span>{whoHolds(match)}</span>
      {mayHalt(match) && (
        <Chip onPress={() => request({ t: "halt", on: false })}>{words().brush.resume}</Chip>
      )}
    </aside>
  );
}

/** Null for a match that is not timed. */
export function useTimeLeft(match: MatchState | null): string | null {
  const leftMs = match?.left_ms ?? null;
  const running = useSecondsLeft(match && leftMs && !match.held ? match.heardAt + leftMs : 0);
  if (leftMs === null) return null;
  const seconds = match?.held ? Math.ceil(leftMs / 1000) : running;
  return seconds > 0 ? minutesAndSeconds(seconds) : words().lastHand;
}
