/** Gives a player who has lost their way in a code for it. */
import { useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { useAddress } from "../net/answer";
import { newKey } from "../net/session";
import { askHall } from "./api";
import { Field } from "./form";
import { Action } from "./parts";
import { Submit } from "./submit";
import type { Person } from "./types.gen";
import { explain, words } from "./words";

export function HandBack({ person }: { person: Person }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Action label={words().actions.hand_back} onPress={() => setOpen(true)} />
      {open && <Handing person={person} onClose={() => setOpen(false)} />}
    </>
  );
}

function Handing({ person, onClose }: { person: Person; onClose(): void }) {
  const t = words();
  const address = useAddress();
  const [key] = useState(newKey);
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const reason = new FormData(event.currentTarget as HTMLFormElement).get("reason");
    const { body, denial } = await askHall<{ code: string }>("hand-back", {
      key,
      player_id: person.id,
      reason,
    });
    if (denial) setProblem(explain(denial));
    else setCode(body.code);
  };
  return (
    <Dialog title={`${t.actions.hand_back} · ${person.name}`} kind="decision" onClose={onClose}>
      {code ? (
        <>
          <p>{t.handed}</p>
          <p class="handed">{code}</p>
          <p class="handed">{`${address}/#return=${code}`}</p>
        </>
      ) : (
        <form onSubmit={submit}>
          <p>{t.effects.hand_back}</p>
          <Field label={t.purse.reason} name="reason" maxLength={200} required />
          <Submit problem={problem} />
        </form>
      )}
    </Dialog>
  );
}
