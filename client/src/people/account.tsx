import { useEffect, useState } from "preact/hooks";
import type { AccountScreen, Session } from "../net/routes.gen";
import { SignIn } from "../other-devices/sign-in";
import { summary } from "../rewards/summary";
import { AccountForm } from "./account-form";
import type { FormName } from "./entering";
import { closeOverlay, openOverlay, over } from "./overlay";
import { Slip } from "./parts";
import { saveRoute } from "./saving";
import { moment, request, words } from "./words";

/** For a guest who has something to lose. */
export function CodeOffer() {
  const t = words();
  if (!summary.value?.needs_code) return null;
  return (
    <div class="people-row">
      <span class="people-grow note">{t.atRisk}</span>
      <Slip
        label={t.brush.forms.code}
        onPress={() => openOverlay(<AccountForm form="code" onClose={closeOverlay} />)}
      />
    </div>
  );
}

export function Account() {
  const t = words();
  const [account, setAccount] = useState<AccountScreen>();
  const uncovered = over.value === null;
  const refresh = () => request<AccountScreen>("account").then((fresh) => fresh && setAccount(fresh));
  useEffect(() => void (uncovered && refresh()), [uncovered]);
  if (!account) return null;
  const end = async (session: Session) => {
    if (!(await request(`account/sessions/${session.id}/end`, {}))) return;
    if (session.current) location.reload();
    else void refresh();
  };
  const fillIn = (form: FormName) =>
    openOverlay(<AccountForm form={form} username={account.username} onClose={closeOverlay} />);
  const forms: FormName[] = account.username
    ? ["password", "signIn", "recover"]
    : ["register", "code", "signIn", "recover", "return"];
  return (
    <>
      <p>
        {account.username ? t.signedInAs(account.username) : account.has_code ? t.guestWithCode : t.guest}
      </p>
      <div class="people-slips">
        {forms.map((form) => (
          <Slip key={form} label={t.brush.forms[form]} onPress={() => fillIn(form)} />
        ))}
        <Slip label={t.byCode} onPress={() => openOverlay(<SignIn onClose={closeOverlay} />)} />
      </div>
      <h3>{t.sessions}</h3>
      {account.sessions.map((session) => (
        <div key={session.id} class="people-row">
          <span class="people-grow">
            <b>{session.device || t.unknownDevice}</b>{" "}
            {session.current && <span class="tag">{t.thisDevice}</span>}
            <span class="note people-line">{moment(session.seen_ms)}</span>
          </span>
          {(account.username || !session.current) && (
            <Slip label={t.endSession} onPress={() => end(session)} />
          )}
        </div>
      ))}
      <div class="people-slips">
        <Slip label={t.exportData} onPress={() => saveRoute("account/export")} />
        <Slip label={t.brush.forms.erase} onPress={() => fillIn("erase")} />
      </div>
    </>
  );
}
