/** The dialog in which the host gives a reason, and for some sanctions a term or a second player. */
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { newKey } from "../net/session";
import { change } from "./api";
import { Action } from "./parts";
import { Submit } from "./submit";
import type { Impose, Person } from "./types.gen";
import { explain, words } from "./words";

const LONGEST_REASON = 200;
const DAY = 24;
/** In hours, where null is for good. The first is the one offered. */
const TERMS: Record<Impose["kind"], (number | null)[]> = {
  warn: [],
  mute: [1, DAY, 7 * DAY, 30 * DAY],
  separate: [7 * DAY, 30 * DAY, null],
  ban: [DAY, 7 * DAY, 30 * DAY, null],
};

interface Question {
  title: string;
  note: string;
  route: "impose" | "dismiss" | "undo";
  fields: object;
  terms?: (number | null)[];
  others?: Person[];
  /** No player is told, so the reason is only for the log. */
  quiet?: boolean;
}

export const asked = signal<Question | null>(null);

export function askHost(question: Question | null): void {
  asked.value = question;
}

export function askToImpose(kind: Impose["kind"], person: Person, others: Person[]): void {
  const t = words();
  askHost({
    title: `${t.actions[kind]} · ${person.name}`,
    note: t.effects[kind],
    route: "impose",
    fields: { kind, player_id: person.id, key: newKey() },
    terms: TERMS[kind],
    others: kind === "separate" ? others : [],
  });
}

export function Decision({ question }: { question: Question }) {
  const t = words();
  const { title, note, route, fields, terms = [], others = [], quiet } = question;
  const [hours, setHours] = useState(terms[0]);
  const [otherId, setOtherId] = useState(others[0]?.id);
  const [reason, setReason] = useState("");
  const [problem, setProblem] = useState("");
  const [asking, field] = [useRef(false), useRef<HTMLInputElement>(null)];
  useEffect(() => field.current?.focus(), []);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (asking.current) return;
    asking.current = true;
    const { denial } = await change(route, { ...fields, hours, other_id: otherId, reason });
    asking.current = false;
    if (denial) setProblem(explain(denial));
    else askHost(null);
  };
  return (
    <Dialog title={title} kind="decision" onClose={() => askHost(null)}>
      <form onSubmit={submit}>
        <p>{note}</p>
        {others.length > 0 && (
          <fieldset>
            <legend>{t.apartFrom}</legend>
            {others.map(({ id, name }) => (
              <Action
                key={id}
                label={`${name} ${id.slice(0, 4)}`}
                pressed={id === otherId}
                onPress={() => setOtherId(id)}
              />
            ))}
          </fieldset>
        )}
        {terms.length > 0 && (
          <fieldset>
            <legend>{t.termLabel}</legend>
            {terms.map((one) => (
              <Action key={one} label={t.term(one)} pressed={one === hours} onPress={() => setHours(one)} />
            ))}
          </fieldset>
        )}
        <label>
          {quiet ? t.remark : t.reason}
          <input
            ref={field}
            required={!quiet}
            maxLength={LONGEST_REASON}
            value={reason}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        </label>
        <Submit problem={problem} />
      </form>
    </Dialog>
  );
}
