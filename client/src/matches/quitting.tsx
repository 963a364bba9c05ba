import { request } from "../net/hall";
import type { Match } from "../net/wire.gen";
import { Confirm } from "./confirm";
import { meIn } from "./terms";
import { words } from "./words";

export const quit = (): void => request({ t: "quit" });

export function QuitDialog({ match, onClose }: { match: Match; onClose(): void }) {
  const { brush, quitting } = words();
  return (
    <Confirm
      title={match.kind === "room" ? brush.leaveRoom : brush.leaveContest}
      warning={quitting[costOf(match)]}
      label={brush.leave}
      onConfirm={quit}
      onClose={onClose}
    />
  );
}

function costOf(match: Match) {
  const me = meIn(match);
  if (match.phase === "over") return "sheet";
  if (match.competition) return "table";
  if (match.kind !== "room") return match.phase === "gathering" ? "entry" : me?.place ? "out" : "forfeit";
  if (!match.contenders.some((one) => one !== me && !one.bot && !one.left)) return "closes";
  return match.phase === "playing" && me?.seat !== null ? "standIn" : "place";
}
