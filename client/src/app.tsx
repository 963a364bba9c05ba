import { LazyCompetition } from "./competitions/lazy";
import { openCompetition, staged } from "./competitions/opened";
import { Connection } from "./connection";
import { DealAlarm } from "./fair/seal";
import { Toast } from "./ink/toast";
import { Wipe } from "./ink/wipe";
import { Lobby } from "./lobby/lobby";
import { Naming } from "./lobby/naming";
import { Lazy } from "./matches/lazy";
import { place, player } from "./net/hall";
import { aside, invitation, isDoneWith, match } from "./net/match";
import { TvLink } from "./other-devices/link";
import { Entering, Reporting } from "./people/lazy";
import { TableScreen } from "./table/screen";
import { Waiting } from "./table/waiting";
import { hallLettering, hallName } from "./text/words";

export function App() {
  return (
    <>
      <Screen />
      {place.value && !staged.value && <Wipe screen={place.value.t === "lobby" ? "lobby" : "table"} />}
      {player.value && <TvLink me={player.value} />}
      <Naming />
      <Reporting />
      <Entering />
      <MatchNews />
      <DealAlarm />
      <Toast />
      <Connection />
    </>
  );
}

/** A vote, a pause, a watcher's word, or an invitation, which waits until no hand is being played. */
function MatchNews() {
  const [now, invited] = [match.value, invitation.value];
  if (now?.poll) return <Lazy optional>{({ Ballot }) => <Ballot match={now} />}</Lazy>;
  if (now?.held && place.value?.t === "table")
    return <Lazy optional>{({ Held }) => <Held match={now} />}</Lazy>;
  const line = place.value?.t === "table" && aside.value;
  if (line) return <Lazy optional>{({ Aside }) => <Aside line={line} />}</Lazy>;
  if ((now && !isDoneWith(now)) || !invited || (place.value?.t === "table" && !place.value.sheet))
    return null;
  if (staged.value || (invited.t === "summoned" && invited.competition === openCompetition.value && !now))
    return null;
  return <Lazy optional>{({ Invitation }) => <Invitation invited={invited} />}</Lazy>;
}

function Screen() {
  const here = place.value;
  const me = player.value;
  if (!here || !me) return <h1 class={`threshold ${hallLettering()}`}>{hallName()}</h1>;
  const stage = staged.value;
  if (stage && !match.value && (here.t === "lobby" || (here.t === "table" && here.seat === null)))
    return <LazyCompetition>{({ Stage }) => <Stage id={stage} />}</LazyCompetition>;
  switch (here.t) {
    case "lobby": {
      const now = match.value;
      if (!now) return <Lobby me={me} unfinished={here.unfinished} />;
      return (
        <Lazy>
          {({ MatchScreen }) => <MatchScreen key={now.id} match={now} unfinished={here.unfinished} />}
        </Lazy>
      );
    }
    case "waiting":
      return <Waiting me={me} queue={here} />;
    case "table":
      return <TableScreen table={here} />;
  }
}
