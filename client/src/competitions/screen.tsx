/** A competition as an entrant or an onlooker sees it. */
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { SPECS } from "../games/specs";
import { Lettered } from "../ink/button";
import { Scenery } from "../ink/scenery";
import { toast } from "../ink/toast";
import { Choice, STOP, Tabs } from "../matches/controls";
import { termsOf } from "../matches/terms";
import { usePolled } from "../net/answer";
import { ask } from "../net/ask";
import { invitation } from "../net/match";
import { refreshSummary } from "../rewards/summary";
import { grouped } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { PairingsBoard, StandingsBoard, TieBreaks, useRoundClock } from "./boards";
import { closeCompetition, slip, staged } from "./opened";
import { OwnPart } from "./own-part";
import type { CompetitionPage, EntrantRequest } from "./types.gen";
import { explain, namesOf, progressOf, words } from "./words";

const REFRESH_MS = 4_000;
const TABS = ["pairings", "standings", "entries", "terms"] as const;
type Tab = (typeof TABS)[number];

export function CompetitionScreen({ id, unfinished }: { id: string; unfinished: boolean }) {
  const t = words();
  const [answer, refresh] = usePolled<CompetitionPage>(`competitions/${id}`, REFRESH_MS);
  const [chosen, setTab] = useState<Tab | null>(null);
  const [over, setOver] = useState<ComponentChild>(null);
  const page = answer?.body;
  const clock = useRoundClock(page);
  const tab =
    chosen ?? (page?.stage === "entry" ? "terms" : page?.stage === "over" ? "standings" : "pairings");
  const request = async (asked: EntrantRequest) => {
    const { denial } = await ask(`competitions/${id}`, asked);
    if (denial) toast(explain(denial));
    if (asked.t === "ShowSlip" && denial?.code !== "offline") slip.value = null;
    await Promise.all([refresh(), refreshSummary()]);
    return !denial;
  };
  const toStage = () => {
    staged.value = id;
  };
  useBack(closeCompetition);
  useEffect(() => void (page && slip.value && request({ t: "ShowSlip", slip: slip.value })), [Boolean(page)]);
  useEffect(() => void (invitation.value && refresh()), [invitation.value]);
  return (
    <main class="screen match">
      <Scenery subject={`${page?.terms.game ?? SPECS[0]?.id} known`} />
      <header class="heading">
        <button
          type="button"
          class="lettered brush way-out"
          aria-label={hallWords().brush.toLobby}
          onClick={closeCompetition}
        >
          {t.brush.competition}
        </button>
        <nav>{page && <Lettered label={t.brush.stage} onPress={toStage} />}</nav>
      </header>
      <div class="match-panels">
        <section class="match-panel broad">
          {answer?.denial && <p>{explain(answer.denial)}</p>}
          {page && (
            <>
              <h1 class="match-title">{page.terms.title}</h1>
              <p>
                {progressOf(page)} {clock && <b role="timer">{clock}</b>}
              </p>
              <OwnPart page={page} unfinished={unfinished} request={request} show={setOver} />
              <Tabs<Tab> tabs={TABS.map((one) => [one, t.tabs[one]])} value={tab} onChoose={setTab} />
              <div key={tab} class="match-scroll">
                {tab === "pairings" && <Pairings page={page} />}
                {tab === "standings" && <StandingsBoard page={page} stops />}
                {tab === "standings" && <TieBreaks page={page} />}
                {tab === "entries" && <Entries page={page} />}
                {tab === "terms" && <Terms page={page} />}
              </div>
            </>
          )}
        </section>
      </div>
      {over}
    </main>
  );
}

function Pairings({ page }: { page: CompetitionPage }) {
  const t = words();
  const [chosen, setRound] = useState<number | null>(null);
  const round = Math.min(chosen ?? Infinity, page.rounds.length);
  if (round === 0) return <p class="note">{t.notDrawn}</p>;
  const rounds = page.rounds.map((_, at): [number, string] => [at + 1, `${at + 1}`]);
  return (
    <>
      {rounds.length > 1 && <Choice name={t.whichRound} choices={rounds} value={round} onChoose={setRound} />}
      <PairingsBoard page={page} round={round} stops />
    </>
  );
}

function Entries({ page }: { page: CompetitionPage }) {
  const t = words();
  return (
    <ol class="match-list">
      {page.entries.map((entry) => (
        <li key={entry.number} class={entry.number === page.mine?.entry ? "own" : ""} {...STOP}>
          <b class="match-place">{entry.number}</b>
          <bdi class="match-who">{namesOf(entry)}</bdi>
          <span class="note">
            {entry.withdrawn
              ? t.withdrawn
              : entry.entrants.every((one) => one.checked_in)
                ? t.checkedIn
                : t.notCheckedIn}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Terms({ page }: { page: CompetitionPage }) {
  const t = words();
  const { notice, format, rounds = 0, finalists = 0, hands = 0, prizes = [] } = page.terms;
  return (
    <>
      {notice && <p class="match-notice">{notice}</p>}
      <p class="tie-breaks" {...STOP}>
        {t.plans[format](rounds, finalists)} {t.eachRound(termsOf({ ...page.terms, hands }))}
      </p>
      {prizes.length > 0 && <p class="tie-breaks">{t.prizes(prizes.map(grouped))}</p>}
      <TieBreaks page={page} />
    </>
  );
}
