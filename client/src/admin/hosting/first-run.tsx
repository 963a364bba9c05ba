/** The page that a new hall's one-time link opens. */
import { useEffect, useState } from "preact/hooks";
import { takeFile } from "../../browser/chosen-file";
import { type Answer, ask } from "../../net/ask";
import type { Fields } from "../asking";
import { Field } from "../form";
import { SheetForm } from "./sheet-form";
import { explain, words } from "./words";

const AUDIENCES = ["family", "club", "public"] as const;
const UPLOAD_MS = 3_600_000;
const LOOK_AGAIN_MS = 500;

/** Afresh, so that the page has the hall's name, and the link is gone from its address. */
function goTo(page: string): void {
  history.replaceState(null, "", `/admin#/${page}`);
  location.reload();
}

export function FirstRun({ token }: { token: string }) {
  const t = words();
  const headers = { "Kinghall-First-Run": token };
  const [answer, setAnswer] = useState<Answer<{ can_restore: boolean }> | null>(null);
  const [restoring, setRestoring] = useState("");
  useEffect(
    () => void ask<{ can_restore: boolean }>("setup", undefined, { headers }).then(setAnswer),
    [token],
  );
  if (!answer?.body)
    return (
      answer && (
        <p class="vacant">
          {explain(answer.denial)} <a href="#/hall/poster">{t.toConsole}</a>
        </p>
      )
    );
  const open = async (fields: Fields) => {
    if (fields.text("password") !== fields.text("again"))
      return { denial: { code: "passwords_differ", params: {} } };
    const answers = {
      name: fields.text("name"),
      password: fields.text("password"),
      audience: fields.text("audience"),
    };
    const done = await ask("setup", { ...answers, poster: t.tabs.poster }, { headers });
    if (!done.denial) goTo("hall/poster");
    return done;
  };
  const restore = async (backup: File | undefined) => {
    if (!backup) return;
    setRestoring(t.restoring);
    const { denial } = await ask("setup/restore", backup, { headers, patienceMs: UPLOAD_MS });
    if (denial) return setRestoring(explain(denial));
    const look = async () => {
      const { code = "offline" } = (await ask("setup", undefined, { headers })).denial ?? {};
      if (code === "offline") setTimeout(look, LOOK_AGAIN_MS);
      else goTo("hall/backups");
    };
    void look();
  };
  return (
    <div class="first-run">
      <h2>{t.welcome}</h2>
      <SheetForm label={t.open} done="" send={open}>
        <Field label={t.keys.name} name="name" maxLength={24} placeholder={t.nameExample} required />
        <fieldset>
          <legend>{t.audience}</legend>
          {AUDIENCES.map((one) => (
            <label key={one} class="check">
              <input type="radio" name="audience" value={one} defaultChecked={one === "family"} />
              <span>
                <b>{t.audiences[one][0]}</b> <span class="note">{t.audiences[one][1]}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <Field label={t.firstPassword} name="password" type="password" autocomplete="new-password" required />
        <Field label={t.again} name="again" type="password" autocomplete="new-password" required />
      </SheetForm>
      {answer.body.can_restore && (
        <form class="sheet">
          <label>
            {t.restore}
            <input type="file" accept=".zip" onChange={(event) => restore(takeFile(event.currentTarget))} />
          </label>
          <p class="note">{t.restoreNote}</p>
          <p class="problem" role="status">
            {restoring}
          </p>
        </form>
      )}
    </div>
  );
}
