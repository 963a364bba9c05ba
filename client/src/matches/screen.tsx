import { useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { Lettered, Swash } from "../ink/button";
import { Scenery } from "../ink/scenery";
import { join, request } from "../net/hall";
import { isDoneWith, type MatchState } from "../net/match";
import { words as hallWords } from "../text/words";
import { Absence } from "./absence";
import { Chat } from "./chat";
import { Halt } from "./holding";
import { InviteSheet } from "./invite";
import { MemberSheet } from "./members";
import { PictureSheet } from "./picture";
import { QuitDialog, quit } from "./quitting";
import { RoomSign, Seats } from "./room";
import { Scores, scoreCard } from "./scores";
import { StandIn } from "./stand-in";
import { Progress, Standings } from "./standings";
import { meIn, nameOf, termsOf, whereIn } from "./terms";
import { Dissolve, DissolveDialog } from "./vote";
import { words } from "./words";

/** A match while the player is at none of its tables: before, between and after the hands. */
export function MatchScreen({ match, unfinished }: { match: MatchState; unfinished: boolean }) {
  const t = words();
  const [open, setOpen] = useState<"invite" | "members" | "picture" | "quit" | "dissolve" | null>(null);
  const close = () => setOpen(null);
  const { kind, phase } = match;
  const me = meIn(match);
  const room = kind === "room";
  const sitting = room && me?.seat !== null;
  const askToQuit = () => setOpen("quit");
  useBack(askToQuit);
  return (
    <main class="screen match">
      <Scenery subject={`${match.game} known`} />
      <header class="heading">
        <button type="button" class="lettered brush way-out" aria-label={t.brush.leave} onClick={askToQuit}>
          {room || kind === "duplicate" ? nameOf(match) : t.brush.contests}
        </button>
        {room && (
          <nav>
            {phase !== "over" && <Lettered label={t.brush.invite} onPress={() => setOpen("invite")} />}
            <Lettered label={t.brush.members} onPress={() => setOpen("members")} />
          </nav>
        )}
      </header>
      <div class="match-panels">
        <section class="match-panel">
          {kind === "tournament" ? (
            <>
              <h1>{nameOf(match)}</h1>
              <Progress match={match} />
              <Standings match={match} />
            </>
          ) : (
            <>
              {phase === "over" && <h1 class="brush">{t.brush.scores}</h1>}
              {match.competition && <h2>{`${nameOf(match)} · ${whereIn(match)}`}</h2>}
              <p class="note">
                {termsOf(match)} {match.dissolved && <span class="tag red">{t.dissolved}</span>}
              </p>
              {phase === "gathering" ? <Seats match={match} /> : <Scores match={match} />}
              {!room && phase === "over" && <p>{match.dissolved ? t.duplicateLate : t.duplicateDone}</p>}
            </>
          )}
          <Absence match={match} />
          <StandIn match={match} />
          {me?.ready && phase === "over" && <p role="status">{t.awaitsRematch}</p>}
          <div class="choices">
            {(unfinished || match.at_table) && (
              <Swash
                tone="red"
                preferred
                label={hallWords().brush.backToHand}
                onPress={() => (unfinished ? join() : request({ t: "watch" }))}
              />
            )}
            {sitting && phase === "gathering" && (
              <Swash
                tone={me?.ready ? "grey" : "red"}
                preferred
                label={me?.ready ? t.brush.unready : t.brush.ready}
                onPress={() => request({ t: "prepare", on: !me?.ready })}
              />
            )}
            {sitting && phase === "over" && !me?.ready && (
              <Swash tone="red" preferred label={t.brush.again} onPress={() => request({ t: "rematch" })} />
            )}
            <Halt match={match} />
            <Dissolve match={match} onAlone={() => setOpen("dissolve")} />
            {kind !== "tournament" && phase === "over" && (
              <Swash
                tone={sitting ? "ink" : "red"}
                preferred={!sitting}
                label={t.brush.save}
                onPress={() => setOpen("picture")}
              />
            )}
            {isDoneWith(match) ? (
              <Swash tone="grey" preferred={!unfinished} label={hallWords().brush.toLobby} onPress={quit} />
            ) : (
              (!room || phase === "playing") && (
                <Swash
                  tone="grey"
                  preferred={!unfinished && !match.at_table}
                  label={room ? t.brush.leaveRoom : match.competition ? t.brush.leave : t.brush.quit}
                  onPress={askToQuit}
                />
              )
            )}
          </div>
        </section>
        {room && (
          <section class="match-panel aside">
            {phase !== "over" && <RoomSign match={match} />}
            <Chat match={match} />
          </section>
        )}
      </div>
      {open === "invite" && <InviteSheet match={match} onClose={close} />}
      {open === "members" && <MemberSheet match={match} onClose={close} />}
      {open === "picture" && <PictureSheet card={scoreCard(match)} onClose={close} />}
      {open === "quit" && <QuitDialog match={match} onClose={close} />}
      {open === "dissolve" && <DissolveDialog onClose={close} />}
    </main>
  );
}
