/** What a match adds to a table. */
import { useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { match } from "../net/match";
import type { TableState } from "../net/table";
import { useSecondsLeft } from "../table/clock";
import { useAbsence } from "./absence";
import { Halt, useTimeLeft } from "./holding";
import { MemberSheet } from "./members";
import { QuitDialog } from "./quitting";
import { Scores } from "./scores";
import { StandIn, vacancies } from "./stand-in";
import { Progress, Standings } from "./standings";
import { nameOf, termsOf, whereIn } from "./terms";
import { Dissolve, DissolveDialog } from "./vote";
import { words } from "./words";

/** Which hand this is. A press shows the scores. */
export function HandCount({ table: { sheet }, onPress }: { table: TableState; onPress(): void }) {
  // Fixed at the deal, because the match counts the hand while its result is still on show.
  const [before, setBefore] = useState<number | null>(null);
  const timeLeft = useTimeLeft(match.value);
  if (!match.value) return null;
  const { played, hands } = match.value;
  if (before === null) setBefore(sheet && !sheet.void ? Math.max(0, played - 1) : played);
  return (
    <button type="button" class="match-chip hand-count" title={words().brush.standings} onClick={onPress}>
      {vacancies(match.value).length > 0
        ? words().hasVacancy
        : (timeLeft ?? words().handOf(Math.min(hands || Infinity, (before ?? played) + 1), hands))}
    </button>
  );
}

export function Interval({ table }: { table: TableState }) {
  const t = words();
  const seconds = useSecondsLeft(table.nextAt ?? 0);
  const waits = match.value?.kind === "tournament" && match.value.played === match.value.hands;
  const absence = useAbsence(match.value);
  return <>{absence ?? (seconds > 0 ? t.nextIn(seconds) : waits ? t.otherTables : t.between)}</>;
}

export function MatchSheet({ onClose }: { onClose(): void }) {
  const t = words();
  const [open, setOpen] = useState<"members" | "quit" | "dissolve" | null>(null);
  const now = match.value;
  if (!now) return null;
  if (open === "members") return <MemberSheet match={now} onClose={() => setOpen(null)} />;
  if (open === "quit") return <QuitDialog match={now} onClose={onClose} />;
  if (open === "dissolve") return <DissolveDialog onClose={onClose} />;
  if (now.kind === "tournament") {
    return (
      <Dialog title={t.brush.standings} kind="match-dialog" onClose={onClose}>
        <Progress match={now} />
        <Standings match={now} />
      </Dialog>
    );
  }
  return (
    <Dialog title={now.competition ? t.brush.standings : nameOf(now)} kind="match-dialog" onClose={onClose}>
      <p class="note">
        {now.competition && `${whereIn(now)} · `}
        {now.code && `${t.code} ${now.code} · `}
        {termsOf(now)}
      </p>
      <Scores match={now} />
      <StandIn match={now} />
      {now.kind === "room" && (
        <div class="choices">
          <Halt match={now} onPress={onClose} />
          <Swash label={t.brush.members} onPress={() => setOpen("members")} />
          <Dissolve match={now} onAsked={onClose} onAlone={() => setOpen("dissolve")} />
          <Swash tone="grey" label={t.brush.leaveRoom} onPress={() => setOpen("quit")} />
        </div>
      )}
    </Dialog>
  );
}
