/** One competition, as its organiser runs it. */
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { StandingsBoard, TieBreaks, useRoundClock } from "../../competitions/boards";
import type { Desk } from "../../competitions/types.gen";
import { words as competitionWords, namesOf, progressOf } from "../../competitions/words";
import { toast } from "../../ink/toast";
import { termsOf } from "../../matches/terms";
import { useAddress, usePolled } from "../../net/answer";
import { checkSession, isForClub, ROOT } from "../api";
import { Check } from "../asking";
import { Field } from "../form";
import { Action } from "../parts";
import { Entries } from "./entries";
import { Log } from "./log";
import { type OpenDesk, openDesk } from "./orders";
import { Outputs } from "./outputs";
import { Rounds } from "./rounds";
import { Slips } from "./slips";
import { explain, words } from "./words";

const REFRESH_MS = 3_000;
const TABS = { entries: Entries, slips: Slips, rounds: Rounds, standings: Standings, log: Log };
type Tab = keyof typeof TABS;

export function DeskPage({ id }: { id: string }) {
  const t = words();
  const [answer, refresh] = usePolled<Desk>(`${ROOT}/competitions/${id}`, REFRESH_MS);
  const [chosen, setTab] = useState<Tab | null>(null);
  const [over, show] = useState<ComponentChild>(null);
  const [clock, address] = [useRoundClock(answer?.body?.page), useAddress()];
  useEffect(() => void (answer?.denial?.code === "signed_out" && !isForClub && checkSession()), [answer]);
  if (!answer?.body) return <p class="vacant">{answer && explain(answer.denial)}</p>;
  const desk = openDesk(answer.body, refresh, show);
  const { terms, stage } = desk.page;
  const tab = chosen ?? (stage === "entry" ? "entries" : stage === "over" ? "standings" : "rounds");
  const Shown = TABS[tab];
  const copyLink = async () =>
    toast((await copy(`${address}/?competition=${id}`)) ? t.copied : `${address}/?competition=${id}`);
  return (
    <div class="desk">
      <h2>
        <bdi>{terms.title}</bdi>
      </h2>
      <p>
        <b role="status">{progressOf(desk.page)}</b> {clock && <b role="timer">{clock}</b>}
      </p>
      <p class="note">
        {competitionWords().plans[terms.format](terms.rounds ?? 0, terms.finalists ?? 0)}{" "}
        {competitionWords().eachRound(termsOf({ ...terms, hands: terms.hands ?? 0 }))}
      </p>
      <div class="unprinted">
        <p class="sheet">
          <NextStep desk={desk} onDrawn={() => setTab(null)} />
        </p>
        <p>
          <Action label={t.copyLink} onPress={copyLink} />
          <a class="action" href={`/?stage=${id}`} target="_blank" rel="noopener">
            {t.stage}
          </a>
          {stage !== "over" && <Action label={t.orders.Retitle} onPress={() => retitle(desk)} />}
        </p>
        <nav class="desk-tabs">
          {(Object.keys(TABS) as Tab[]).map((name) => (
            <Action key={name} label={t.tabs[name]} pressed={name === tab} onPress={() => setTab(name)} />
          ))}
        </nav>
      </div>
      <Shown desk={desk} />
      {over}
    </div>
  );
}

function NextStep({ desk, onDrawn }: { desk: OpenDesk; onDrawn(): void }) {
  const t = words();
  const { stage, rounds, entries, terms } = desk.page;
  const playing = entries.filter(({ withdrawn }) => !withdrawn);
  const present = playing.filter(({ entrants }) => entrants.every((one) => one.checked_in));
  const open = rounds[rounds.length - 1]?.pairings.filter(({ outcome }) => !outcome).length ?? 0;
  const draw = () => desk.order({ t: "Draw" }).then(onDrawn);
  const redraw = () =>
    desk.ask({
      title: t.redraw,
      note: t.redrawNote,
      read: (fields) => ({ t: "Draw", resting: fields.numbers("resting") }),
      children:
        terms.format !== "round_robin" &&
        playing.map((one) => (
          <Check key={one.number} label={namesOf(one)} name="resting" value={one.number} />
        )),
    });
  const close = (order: "Finish" | "Cancel", note: string) => () =>
    desk.ask({ title: t.orders[order], note, read: () => ({ t: order }) });
  const finish = (
    <Action
      grave={desk.is_complete}
      label={t.orders.Finish}
      onPress={close("Finish", desk.is_complete ? t.finishNote : t.earlyFinishNote)}
    />
  );
  switch (stage) {
    case "entry":
    case "between":
      return (
        <>
          {!desk.is_complete && <Action grave label={t.draw(rounds.length + 1)} onPress={draw} />}
          {stage === "entry" ? (
            <Action label={t.orders.Cancel} onPress={close("Cancel", t.cancelNote)} />
          ) : (
            finish
          )}{" "}
          {!desk.is_complete && desk.takes_late_entries && t.present(present.length, playing.length)}
        </>
      );
    case "drawn":
      return (
        <>
          <Action grave label={t.start(rounds.length)} onPress={() => desk.order({ t: "StartRound" })} />
          <Action label={t.redraw} onPress={redraw} />
          {rounds.length > 1 ? (
            finish
          ) : (
            <Action label={t.orders.Cancel} onPress={close("Cancel", t.cancelNote)} />
          )}
        </>
      );
    case "over":
      return <>{t.isOver}</>;
    default:
      return (
        <>
          <Action
            grave={stage === "paused"}
            label={stage === "paused" ? t.resume : t.orders.Pause}
            onPress={() => desk.order({ t: "Pause", on: stage !== "paused" })}
          />
          {t.stillPlaying(open)}
        </>
      );
  }
}

function retitle(desk: OpenDesk): void {
  const [t, { title, notice, takes_entries }] = [words(), desk.page.terms];
  desk.ask({
    title: t.orders.Retitle,
    read: (fields) => ({
      t: "Retitle",
      title: fields.text("title"),
      notice: fields.text("notice"),
      takes_entries: fields.has("open"),
    }),
    children: (
      <>
        <Field label={t.title} name="title" maxLength={30} defaultValue={title} required />
        <label>
          {t.notice}
          <textarea name="notice" rows={4} defaultValue={notice} />
        </label>
        <Check label={t.takesEntries} name="open" on={takes_entries} />
      </>
    ),
  });
}

function Standings({ desk }: { desk: OpenDesk }) {
  return (
    <>
      <Outputs desk={desk} file="standings" />
      <div class="sheet">
        <StandingsBoard page={desk.page} />
        <TieBreaks page={desk.page} />
      </div>
    </>
  );
}
