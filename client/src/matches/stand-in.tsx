import { request } from "../net/hall";
import type { Match } from "../net/wire.gen";
import { Chip } from "./controls";
import { meIn, seated } from "./terms";
import { words } from "./words";

/** The seats that a watcher can take over in mid-match: a bot's, or that of someone who has left. */
export function vacancies(match: Match) {
  const isWatching = match.kind === "room" && match.phase === "playing" && meIn(match)?.seat === null;
  return isWatching ? seated(match).filter(({ bot, left }) => bot || left) : [];
}

export function StandIn({ match }: { match: Match }) {
  return (
    <div>
      {vacancies(match).map(({ number, name, seat }) => (
        <Chip key={number} onPress={() => request({ t: "sit", seat })}>
          {words().standIn(name)}
        </Chip>
      ))}
    </div>
  );
}
