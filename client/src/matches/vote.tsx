import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import type { MatchState } from "../net/match";
import { send } from "../net/socket";
import { useSecondsLeft } from "../table/clock";
import { meIn, numbered } from "./terms";
import { words } from "./words";

const vote = (agree: boolean) => send({ t: "vote", agree });
const hasVote = (match: MatchState) =>
  match.kind === "room" && match.phase === "playing" && meIn(match)?.seat !== null;

export function Dissolve({ match, onAsked }: { match: MatchState; onAsked?(): void }) {
  const ask = () => {
    vote(true);
    onAsked?.();
  };
  return hasVote(match) && !match.poll ? (
    <Swash tone="grey" label={words().brush.dissolve} onPress={ask} />
  ) : null;
}

/** A question for those who have yet to vote, and a line for the rest. */
export function Ballot({ match }: { match: MatchState }) {
  const t = words();
  const { agreed = [], left_ms = 0 } = match.poll ?? {};
  const tally = t.agreed(agreed.length, useSecondsLeft(match.heardAt + left_ms));
  if (!hasVote(match) || agreed.includes(match.me)) return <p class="match-banner passive">{tally}</p>;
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
