import { Avatar } from "../ink/avatar";
import { Dialog } from "../ink/dialog";
import { request } from "../net/hall";
import { ignored } from "../net/match";
import type { Contender, Match } from "../net/wire.gen";
import { words as hallWords } from "../text/words";
import { Chip } from "./controls";
import { words } from "./words";

export function Marks({ match, who }: { match: Match; who: Contender }) {
  const t = words();
  const room = match.kind === "room";
  const marks = [
    who.number === match.me && t.me,
    room && who.number === match.owner && t.owner,
    room && who.seat === null && t.watcher,
    who.left && match.phase !== "over" && t.left,
    who.bot ? hallWords().bot : !who.online && !who.left && match.phase !== "over" && hallWords().away,
  ];
  return (
    <>
      {marks.map((mark) => mark && <span class="tag">{mark}</span>)}
      {room && match.phase === "gathering" && who.ready && <span class="tag red">{t.isReady}</span>}
    </>
  );
}

function toggleIgnoring(number: number): void {
  const others = ignored.value.filter((one) => one !== number);
  ignored.value = ignored.value.includes(number) ? others : [...others, number];
}

export function MemberSheet({ match, onClose }: { match: Match; onClose(): void }) {
  const t = words();
  const owning = match.owner === match.me;
  const people = match.contenders.filter(({ bot, left }) => !bot && !left);
  return (
    <Dialog title={t.brush.members} kind="match-dialog" onClose={onClose}>
      <ul class="match-list">
        {people.map((who) => {
          const { number, name, muted } = who;
          const other = number !== match.me;
          return (
            <li key={number}>
              <Avatar figure={who.avatar} />
              <span class="match-who">
                <b>{name}</b>
                <Marks match={match} who={who} />
              </span>
              {other && (
                <Chip about={name} on={ignored.value.includes(number)} onPress={() => toggleIgnoring(number)}>
                  {t.ignore}
                </Chip>
              )}
              {owning && (other || muted) && (
                <Chip about={name} on={muted} onPress={() => request({ t: "mute", number, on: !muted })}>
                  {t.mute}
                </Chip>
              )}
              {owning && match.phase === "playing" && who.seat !== null && !who.online && (
                <Chip about={name} onPress={() => request({ t: "remove", number })}>
                  {t.freeSeat}
                </Chip>
              )}
              {owning && other && (match.phase === "gathering" || who.seat === null) && (
                <Chip about={name} onPress={() => request({ t: "remove", number })}>
                  {t.remove}
                </Chip>
              )}
            </li>
          );
        })}
      </ul>
      {owning && <p class="note">{t.removeNote}</p>}
    </Dialog>
  );
}
