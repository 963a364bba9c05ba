import { useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { request } from "../net/hall";
import { match, type Speech } from "../net/match";
import type { Thing } from "../rewards/things";
import { words as hallWords } from "../text/words";
import { Chat } from "./chat";
import { Chip } from "./controls";
import { Targets, Throwables } from "./throwing/choosing";
import { words } from "./words";

/** Drawn, because a TV may have no emoji. They are numbered from here, which leaves room for more phrases. */
const FIRST_EMOTE = 32;
const FACE = "M12 2a10 10 0 1 0 .1 0";
const EMOTES = [
  `${FACE}M6.5 10l2-2 2 2M13.5 10l2-2 2 2M7.5 13.5h9a4.5 4.5 0 0 1-9 0`,
  `${FACE}M6.5 9h4M13.5 9h4M8 11v3M16 11v3M9 18q3-3.5 6 0`,
  `${FACE}M7 7.5l3.5 2.5M17 7.5l-3.5 2.5M8.5 12v.1M15.5 12v.1M8.5 17q3.5-2.5 7 0`,
  `${FACE}M8.5 8v2M15.5 8v2M12 13a2.5 2.8 0 1 0 .1 0`,
  "M3 11h4v10H3zM7 11l4-8q3 0 2.5 3L13 9.5h6q2.5.5 2 3l-1.5 7Q19 21 17 21H7",
  "M4 11h16q0 8-8 8t-8-8M6 21.5h12M9 8q-2-2 0-3t0-3M15 8q-2-2 0-3t0-3",
];

function Emote({ index }: { index: number }) {
  return (
    <svg class="emote" viewBox="0 0 24 24" role="img" aria-label={words().emotes[index]}>
      <path d={EMOTES[index]} />
    </svg>
  );
}

export function PhraseSheet({ seated, onClose }: { seated: boolean; onClose(): void }) {
  const [thing, setThing] = useState<Thing | null>(null);
  if (thing) return <Targets thing={thing} onThrown={onClose} onClose={() => setThing(null)} />;
  const say = (phrase: number) => {
    request({ t: "say", phrase });
    onClose();
  };
  return (
    <Dialog title={hallWords().brush.say} kind="match-dialog wide" onClose={onClose}>
      {seated && (
        <>
          <div class="emotes">
            {EMOTES.map((shape, index) => (
              <button key={shape} type="button" onClick={() => say(FIRST_EMOTE + index)}>
                <Emote index={index} />
              </button>
            ))}
          </div>
          <div class="phrases">
            {words().phrases.map((phrase, index) => (
              <Chip key={phrase} onPress={() => say(index)}>
                {phrase}
              </Chip>
            ))}
          </div>
        </>
      )}
      <Throwables seated={seated} onChoose={setThing} />
      {match.value?.kind === "room" && <Chat match={match.value} />}
    </Dialog>
  );
}

/** Opens from its seat toward the middle of the screen, wherever the game has put the seat. */
function aim(bubble: HTMLElement | null): void {
  const seat = bubble?.parentElement?.getBoundingClientRect();
  if (!seat) return;
  bubble?.classList.toggle("leftward", seat.left > innerWidth / 2);
  bubble?.classList.toggle("downward", seat.top < innerHeight / 2);
}

export function Bubble({ speech: { phrase = -1, text } }: { speech: Speech }) {
  const emote = phrase - FIRST_EMOTE;
  const content = EMOTES[emote] ? <Emote index={emote} /> : (text ?? words().phrases[phrase]);
  return content ? (
    <p class="speech" role="status" ref={aim}>
      {content}
    </p>
  ) : null;
}
