import { Avatar } from "../ink/avatar";
import { Gold } from "../ink/gold";
import type { MatchState } from "../net/match";
import type { Contender, Match } from "../net/wire.gen";
import { minutesAndSeconds, useSecondsLeft } from "../table/clock";
import { grouped } from "../text/numbers";
import { STOP } from "./controls";
import { Marks } from "./members";
import { Points } from "./scores";
import { meIn } from "./terms";
import { words } from "./words";

/** Where the tournament stands, and the player in it. */
export function Progress({ match }: { match: MatchState }) {
  const t = words();
  const seconds = useSecondsLeft(match.heardAt + (match.starts_in_ms ?? 0));
  const { place = null, prize = 0 } = meIn(match) ?? {};
  if (match.phase === "gathering") {
    const time = minutesAndSeconds(seconds);
    return (
      <>
        <p>
          {t.signedUp(match.contenders.length, match.seats)} ·{" "}
          {match.starts_in_ms === null ? t.whenFull : t.startsIn(time)}
        </p>
        <p class="note">{t.stayHere}</p>
      </>
    );
  }
  if (match.phase === "over") {
    return (
      <p class="match-verdict">
        {place !== null && t.finished(place)}
        {prize > 0 && ` · ${t.prizePaid(grouped(prize))}`}
      </p>
    );
  }
  return (
    <>
      <p>{t.round(match.round, match.base)}</p>
      {place === null ? (
        match.played === match.hands && <p class="note">{t.otherTables}</p>
      ) : (
        <p class="match-verdict">{t.youAreOut}</p>
      )}
    </>
  );
}

const ahead = (a: Contender, b: Contender) =>
  (a.place ?? 0) - (b.place ?? 0) || b.score - a.score || a.number - b.number;

export function Standings({ match }: { match: Match }) {
  const begun = match.phase !== "gathering";
  return (
    <ol class="match-list standings">
      {[...match.contenders].sort(ahead).map((who, index) => (
        <li key={who.number} class={who.number === match.me ? "own" : ""} {...STOP}>
          {begun && <b class="match-place">{match.phase === "over" ? who.place : index + 1}</b>}
          <Avatar figure={who.avatar} />
          <span class="match-who">
            <b>{who.name}</b>
            <Marks match={match} who={who} />
            {match.phase === "playing" && who.place !== null && <span class="tag red">{words().out}</span>}
          </span>
          {who.prize > 0 && <Gold>{grouped(who.prize)}</Gold>}
          {begun && <Points points={who.score} />}
        </li>
      ))}
    </ol>
  );
}
