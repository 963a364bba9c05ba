import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { request } from "../net/hall";
import type { MatchState } from "../net/match";
import { useSecondsLeft } from "../table/clock";
import { Confirm } from "./confirm";
import { meIn, numbered } from "./terms";
import { words } from "./words";

const vote = (agree: boolean) => request({ t: "vote", agree });
const hasVote = (match: MatchState) =>
  match.kind === "room" && match.phase === "playing" && meIn(match)?.seat !== null;

interface DissolveProps {
  match: MatchState;
  onAsked?(): void;
  /** With nobody else to vote, the press would end the room, so a `DissolveDialog` must ask first. */
  onAlone(): void;
}

export function Dissolve({ match, onAsked, onAlone }: DissolveProps) {
  const propose = () => {
    vote(true);
    onAsked?.();
  };
  if (!hasVote(match) || match.poll) return null;
  const alone = match.contenders.filter(({ bot, left, seat }) => !bot && !left && seat !== null).length === 1;
  return <Swash tone="grey" label={words().brush.dissolve} onPress={alone ? onAlone : propose} />;
}

export function DissolveDialog({ onClose }: { onClose(): void }) {
  const t = words();
  return (
    <Confirm
      title={t.brush.vote}
      warning={t.dissolveWarning}
      label={t.brush.dissolveNow}
      onConfirm={() => vote(true)}
      onClose={onClose}
    />
  );
}

/** A question for those who have yet to vote, and a line for the rest. */
export function Ballot({ match }: { match: MatchState }) {
  const t = words();
  const { agreed = [], refused = [], left_ms = 0 } = match.poll ?? {};
  const tally = t.agreed(agreed.length, useSecondsLeft(match.heardAt + left_ms));
  if (!hasVote(match) || [...agreed, ...refused].includes(match.me))
    return <p class="match-banner passive">{tally}</p>;
  return (
    <Dialog title={t.brush.vote} urgent onBack={() => vote(false)}>
      <p>{t.proposes(numbered(match, agreed[0])?.name ?? "")}</p>
      <p class="note">{tally}</p>
      <div class="choices">
        <Swash label={t.brush.agree} onPress={() => vote(true)} />
        <Swash tone="red" preferred label={t.brush.refuse} onPress={() => vote(false)} />
      </div>
    </Dialog>
  );
}
