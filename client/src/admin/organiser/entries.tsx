/** The list, and who on it is missing. */
import { useState } from "preact/hooks";
import type { ShownEntrant, ShownEntry } from "../../competitions/types.gen";
import { words as competitionWords, namesOf } from "../../competitions/words";
import { words as hallWords } from "../../text/words";
import { Check } from "../asking";
import { Field } from "../form";
import { Action } from "../parts";
import { Importing } from "./importing";
import type { OpenDesk } from "./orders";
import { words } from "./words";

export function Entries({ desk }: { desk: OpenDesk }) {
  const t = words();
  const [onlyMissing, setOnlyMissing] = useState(false);
  const isOpen = desk.page.stage !== "over";
  const isMissing = (entry: ShownEntry) =>
    !entry.withdrawn && entry.entrants.some((_, slot) => lackOf(desk, entry, slot));
  const missing = desk.page.entries.filter(isMissing);
  const callRoll = () =>
    desk.ask({ title: t.orders.CallRoll, note: t.rollNote, read: () => ({ t: "CallRoll" }) });
  return (
    <>
      {isOpen && (
        <p class="unprinted">
          {desk.takes_late_entries && (
            <Action label={t.orders.AddEntries} onPress={() => desk.show(<Importing desk={desk} />)} />
          )}
          {desk.takes_late_entries && (
            <Action label={t.orders.AddBots} onPress={() => desk.order({ t: "AddBots" })} />
          )}
          <Action label={t.orders.CallRoll} onPress={callRoll} />
          <Action
            label={t.onlyMissing(missing.length)}
            pressed={onlyMissing}
            onPress={() => setOnlyMissing(!onlyMissing)}
          />
        </p>
      )}
      {desk.page.entries.length === 0 ? (
        <p class="vacant">{t.noEntries}</p>
      ) : (
        <ol class="sheet lines">
          {(onlyMissing ? missing : desk.page.entries).map((entry) => (
            <li key={entry.number}>
              <div class="grow">
                <b>
                  {entry.number}. <bdi>{entry.team}</bdi>
                </b>
                {entry.withdrawn && <span class="tag">{competitionWords().withdrawn}</span>}
                {entry.entrants.map((one, slot) => (
                  <Entrant key={slot} desk={desk} entry={entry} entrant={one} slot={slot} />
                ))}
              </div>
              {isOpen && <EntryActions desk={desk} entry={entry} />}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** The first thing that stands between this person and playing. */
function lackOf({ slips }: OpenDesk, { number, entrants }: ShownEntry, slot: number) {
  const { bot, claimed, checked_in } = entrants[slot] ?? {};
  const isOnline = slips.some((one) => one.entry === number && one.slot === slot && one.online);
  return bot ? null : !claimed ? "slip" : !checked_in ? "checkIn" : isOnline ? null : "online";
}

interface EntrantProps {
  desk: OpenDesk;
  entry: ShownEntry;
  entrant: ShownEntrant;
  slot: number;
}

function Entrant({ desk, entry, entrant: { name, bot }, slot }: EntrantProps) {
  const t = words();
  const lack = lackOf(desk, entry, slot);
  const substitute = () =>
    desk.ask({
      title: t.substituting(name),
      note: t.substituteNote,
      read: (fields) => ({
        t: "Substitute",
        entry: entry.number,
        slot,
        name: fields.has("bot") ? null : fields.text("name"),
        reason: fields.text("reason"),
      }),
      children: (
        <>
          <Field label={t.newcomer} name="name" maxLength={24} />
          <Check label={t.byBot} name="bot" />
          <Field label={t.optionalReason} name="reason" maxLength={200} />
        </>
      ),
    });
  return (
    <p class="entrant">
      <bdi>{name}</bdi>{" "}
      <span class={lack ? "tag red" : "tag"}>{bot ? hallWords().bot : lack ? t.lacks[lack] : t.isHere}</span>{" "}
      {desk.page.stage !== "over" && (
        <button type="button" class="quiet unprinted" aria-label={t.substituting(name)} onClick={substitute}>
          {t.orders.Substitute}
        </button>
      )}
    </p>
  );
}

function EntryActions({ desk, entry }: { desk: OpenDesk; entry: ShownEntry }) {
  const t = words();
  const withdraw = () =>
    desk.ask({
      title: `${t.orders.Withdraw}: ${namesOf(entry)}`,
      note: t.withdrawNote,
      read: (fields) => ({ t: "Withdraw", entry: entry.number, reason: fields.text("reason") }),
      children: <Field label={t.optionalReason} name="reason" maxLength={200} />,
    });
  const order = (kind: "Reinstate" | "MarkPresent") => (
    <Action label={t.orders[kind]} onPress={() => desk.order({ t: kind, entry: entry.number })} />
  );
  return (
    <div class="unprinted">
      {!entry.withdrawn && entry.entrants.some((one) => !one.checked_in) && order("MarkPresent")}
      {entry.withdrawn ? order("Reinstate") : <Action label={t.orders.Withdraw} onPress={withdraw} />}
    </div>
  );
}
