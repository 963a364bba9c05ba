import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { Lettered } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { usePolled } from "../net/answer";
import { enterMatch } from "../net/hall";
import type { Billing, Programme } from "../net/routes.gen";
import { language } from "../text/language";
import { words as hallWords } from "../text/words";
import { Chip } from "./controls";
import { Duplicate } from "./duplicate";
import { Prizes } from "./prizes";
import { titleOf, words } from "./words";

const REFRESH_MS = 10_000;

interface ContestsProps {
  /** Those that a person runs. */
  competitions: ComponentChildren;
  onClose(): void;
}

export function ContestsSheet({ competitions, onClose }: ContestsProps) {
  const t = words();
  const [duplicate, setDuplicate] = useState(false);
  const [answer] = usePolled<Programme>("programme", REFRESH_MS);
  const programme = answer?.body;
  return (
    <Dialog
      title={duplicate ? t.brush.duplicate : t.brush.contests}
      kind="match-dialog wide"
      onClose={onClose}
    >
      <div class="contest-tabs">
        <Lettered label={t.brush.contests} pressed={!duplicate} onPress={() => setDuplicate(false)} />
        <Lettered label={t.brush.duplicate} pressed={duplicate} onPress={() => setDuplicate(true)} />
      </div>
      {answer?.denial && <p>{hallWords().offline}</p>}
      {programme && duplicate && <Duplicate programme={programme} />}
      {!duplicate && competitions}
      {programme && !duplicate && (
        <>
          <ul class="match-list billings">
            {programme.tournaments.map((billing) => (
              <Bill key={billing.id} {...billing} />
            ))}
          </ul>
          <p class="note">{programme.tournaments.length > 0 ? t.prizeNote : t.noContests}</p>
        </>
      )}
    </Dialog>
  );
}

const moment = (ms: number, day?: Intl.DateTimeFormatOptions) =>
  new Date(ms).toLocaleString(language.value, { ...day, hour: "2-digit", minute: "2-digit", hour12: false });

function Bill({ id, rules, sign_up, waiting, entries_left }: Billing) {
  const t = words();
  const unscheduled = rules.wait_seconds ? t.orAfter(rules.wait_seconds) : t.whenFull;
  const start = sign_up
    ? t.schedule(moment(sign_up[0], { month: "short", day: "numeric" }), moment(sign_up[1]))
    : unscheduled;
  return (
    <li>
      <div class="match-who">
        <h3>{titleOf(rules)}</h3>
        <p class="note">
          {[gameName(rules.game), t.terms(rules.players, rules.hands), t.kinds[rules.kind]].join(" · ")}
        </p>
        <Prizes rules={rules} waiting={waiting} />
        <p class="note">{[start, t.waiting(waiting), t.entriesLeft(entries_left)].join(" · ")}</p>
      </div>
      <Chip isMain about={titleOf(rules)} onPress={() => enterMatch({ t: "entertournament", id })}>
        {t.signUp}
      </Chip>
    </li>
  );
}
