/** Notices, events and pack drops. */
import { useState } from "preact/hooks";
import { useScreen } from "./api";
import { Field, Form, MOST_GIVEN, Paragraphs } from "./form";
import { particulars, summary, UndoButton } from "./log";
import { Action, Loaded } from "./parts";
import type { Announce, AnnouncedScreen } from "./types.gen";
import { moment, words } from "./words";

type Kind = Announce["kind"];

const USUAL_HOURS: Record<Kind, number> = { notice: 168, double: 2, streak: 24, drop: 24 };
const PLACES = [1, 2, 3];

export function AnnouncementsPage() {
  const t = words();
  const [kind, setKind] = useState<Kind | null>(null);
  const answer = useScreen<AnnouncedScreen>("announcements");
  return (
    <>
      <h2>{t.announce.make}</h2>
      {(Object.keys(USUAL_HOURS) as Kind[]).map((one) => (
        <Action key={one} label={t.actions[one]} onPress={() => setKind(one)} />
      ))}
      {kind && <Announcing kind={kind} zone={answer?.body?.zone ?? ""} onClose={() => setKind(null)} />}
      <h2>{t.announce.listed}</h2>
      <Loaded answer={answer}>
        {({ changes, now_ms }) =>
          changes.length === 0 ? (
            <p class="vacant">{t.announce.none}</p>
          ) : (
            <ul class="sheet lines">
              {changes.map((change) => {
                const startsMs = Number(change.details?.starts_ms);
                return (
                  <li key={change.id}>
                    <div class="grow">
                      <b>{summary(change)}</b>
                      {startsMs <= now_ms && <span class="tag red">{t.announce.running}</span>}
                      <p>{change.reason}</p>
                      <p class="typed">{particulars(change)}</p>
                      <p class="note">{t.announce.from(moment(startsMs))}</p>
                    </div>
                    <UndoButton change={change} />
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
      <p class="note">{t.announce.note}</p>
    </>
  );
}

function Announcing({ kind, zone, onClose }: { kind: Kind; zone: string; onClose(): void }) {
  const { actions, effects, announce: t } = words();
  const read = (field: (name: string) => string) => ({
    kind,
    title: field("title"),
    title_en: field("title_en"),
    body: field("body"),
    body_en: field("body_en"),
    starts: field("starts"),
    hours: Number(field("hours")),
    shares: Number(field("shares") || 1),
    gold: PLACES.map((place) => Number(field(`gold${place}`))).filter(Boolean),
  });
  const gold = (label: string, place: number, required: boolean) => (
    <Field
      key={place}
      label={label}
      name={`gold${place}`}
      type="number"
      min={1}
      max={MOST_GIVEN}
      required={required}
    />
  );
  return (
    <Form title={actions[kind]} note={effects[kind]} route="announce" read={read} onClose={onClose}>
      {kind !== "drop" && <Field label={t.title} name="title" maxLength={60} required />}
      {kind === "notice" && <Paragraphs label={t.body} name="body" />}
      {kind !== "drop" && <Field label={t.titleEn} name="title_en" maxLength={60} />}
      {kind === "notice" && <Paragraphs label={t.bodyEn} name="body_en" />}
      {kind === "notice" && gold(t.enclosed, 1, false)}
      {kind === "streak" && PLACES.map((place) => gold(t.prize(place), place, place === 1))}
      {kind === "drop" && gold(t.packGold, 1, true)}
      {kind === "drop" && (
        <Field label={t.shares} name="shares" type="number" min={1} max={500} defaultValue="8" required />
      )}
      <Field label={t.starts(zone)} name="starts" type="datetime-local" />
      <Field
        label={t.hours}
        name="hours"
        type="number"
        min={1}
        max={720}
        defaultValue={`${USUAL_HOURS[kind]}`}
        required
      />
    </Form>
  );
}
