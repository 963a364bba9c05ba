import { useRef, useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { request, words } from "./words";

const FIELDS = {
  username: { type: "text", autocomplete: "username" },
  password: { type: "password", autocomplete: "current-password" },
  new_password: { type: "password", autocomplete: "new-password" },
  recovery_code: { type: "text", autocomplete: "off" },
};
type Field = keyof typeof FIELDS;

export type FormName = "register" | "signIn" | "recover" | "password" | "erase";

/** After some of them the browser is another player, so the page starts again. */
const FORMS: Record<FormName, { route: string; fields: Field[]; startsAgain: boolean }> = {
  register: { route: "account", fields: ["username", "new_password"], startsAgain: false },
  signIn: { route: "sign-in", fields: ["username", "password"], startsAgain: true },
  recover: { route: "recover", fields: ["username", "recovery_code", "new_password"], startsAgain: true },
  password: { route: "account/password", fields: ["password", "new_password"], startsAgain: false },
  erase: { route: "account/delete", fields: ["password"], startsAgain: true },
};

export function AccountForm({
  form,
  hasPassword,
  onClose,
}: {
  form: FormName;
  hasPassword: boolean;
  onClose(): void;
}) {
  const t = words();
  const { route, fields, startsAgain } = FORMS[form];
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [code, setCode] = useState<string>();
  const asking = useRef(false);
  const finish = startsAgain ? () => location.reload() : onClose;
  const submit = async () => {
    if (asking.current) return;
    asking.current = true;
    const answer = await request<{ recovery_code?: string }>(route, typed);
    asking.current = false;
    if (answer?.recovery_code) setCode(answer.recovery_code);
    else if (answer) finish();
  };
  if (code) {
    return (
      <Dialog key="code" title={t.recoveryTitle} kind="people-form">
        <p class="address">{code}</p>
        <p>{t.recoveryNote}</p>
        <Swash tone="red" label={t.brush.saved} onPress={finish} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t.forms[form]} kind="people-form" onClose={onClose}>
      {(form === "erase" && !hasPassword ? [] : fields).map((field) => (
        <label key={field}>
          <span>{t.fields[field]}</span>
          <input
            {...FIELDS[field]}
            value={typed[field] ?? ""}
            maxLength={200}
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget: { value } }) => setTyped((before) => ({ ...before, [field]: value }))}
            onKeyDown={(event) =>
              event.key === "Enter" && !event.isComposing && fields.every((one) => typed[one]) && submit()
            }
          />
        </label>
      ))}
      <p class={form === "erase" ? "warning" : "note"}>{t.formNotes[form]}</p>
      <Swash tone="red" label={t.brush.confirm} onPress={submit} />
    </Dialog>
  );
}
