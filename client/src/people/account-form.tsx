import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { player } from "../net/hall";
import { newKey } from "../net/session";
import { dial, link } from "../net/socket";
import { refreshSummary, summary } from "../rewards/summary";
import { grouped } from "../text/numbers";
import { type FormName, fillingIn } from "./entering";
import { KeptCode } from "./kept-code";
import { Slip } from "./parts";
import { explain, words } from "./words";

const AGAIN_MS = 2_000;

const FIELDS = {
  username: { type: "text", autocomplete: "username" },
  password: { type: "password", autocomplete: "current-password" },
  new_password: { type: "password", autocomplete: "new-password" },
  recovery_code: { type: "text", autocomplete: "off" },
};
type Field = keyof typeof FIELDS;

const FORMS: Record<FormName, { route: string; fields: Field[] }> = {
  register: { route: "account", fields: ["username", "new_password"] },
  code: { route: "account/code", fields: [] },
  signIn: { route: "sign-in", fields: ["username", "password"] },
  recover: { route: "recover", fields: ["username", "recovery_code", "new_password"] },
  return: { route: "return", fields: ["recovery_code"] },
  password: { route: "account/password", fields: ["password", "new_password"] },
  erase: { route: "account/delete", fields: ["password"] },
};
/** After these the browser is another player. */
const WAYS_IN: FormName[] = ["signIn", "recover", "return"];

interface FormProps {
  form: FormName;
  /** Of the account that is signed in, where the form acts on it. */
  username?: string | null;
  /** From a link. */
  code?: string;
  onClose(): void;
}

export function AccountForm({ form: first, ...props }: FormProps) {
  const [form, setForm] = useState(first);
  const [step, setStep] = useState<"warn" | "keep" | "go">("warn");
  useLayoutEffect(() => {
    fillingIn.value = true;
    return () => {
      fillingIn.value = false;
    };
  }, []);
  const t = words();
  const me = player.value;
  if (step === "keep")
    return <Fields key="code" form="code" onClose={() => setStep("warn")} onTurn={setForm} />;
  if (
    step === "warn" &&
    me &&
    WAYS_IN.includes(form) &&
    summary.value?.needs_code &&
    link.value !== "signedOut"
  ) {
    return (
      <Dialog key="warn" title={t.brush.leaveGuest} kind="people-form" onClose={props.onClose}>
        <p>{t.leaveGuest(me.name, grouped(me.gold))}</p>
        <div class="choices">
          <Swash tone="grey" label={t.brush.letGo} onPress={() => setStep("go")} />
          <Swash tone="red" preferred label={t.brush.keepFirst} onPress={() => setStep("keep")} />
        </div>
      </Dialog>
    );
  }
  return <Fields key={form} {...props} form={form} onTurn={setForm} />;
}

function Fields({
  form,
  username,
  code: linked,
  onClose,
  onTurn,
}: FormProps & { onTurn(form: FormName): void }) {
  const t = words();
  const fields = form === "erase" && !username ? [] : FORMS[form].fields;
  const isWayIn = WAYS_IN.includes(form);
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({
    username: (!isWayIn && username) || undefined,
    recovery_code: linked,
  });
  const [code, setCode] = useState<string>();
  const sending = useRef({ key: newKey(), busy: false, timer: 0, open: true }).current;
  const finish = isWayIn || form === "erase" ? () => location.reload() : onClose;
  const submit = async () => {
    if (sending.busy) return;
    clearTimeout(sending.timer);
    sending.busy = true;
    const { body, denial } = await ask<{ recovery_code?: string }>(FORMS[form].route, {
      ...typed,
      key: sending.key,
    });
    sending.busy = false;
    if (denial?.code === "signed_out") return onClose();
    if (denial) {
      toast(explain(denial));
      // Only the reply may have been lost, with a code in it that is shown once.
      if (denial.code === "offline" && sending.open) sending.timer = window.setTimeout(submit, AGAIN_MS);
      return;
    }
    if (!body.recovery_code) return finish();
    setCode(body.recovery_code);
    if (isWayIn) return;
    if (link.peek() === "signedOut") void dial();
    else void refreshSummary();
  };
  useEffect(() => {
    if (form === "code") void submit();
    return () => {
      sending.open = false;
      clearTimeout(sending.timer);
    };
  }, []);
  if (code) return <KeptCode code={code} ofGuest={form === "code"} onKept={finish} />;
  return (
    <Dialog title={t.brush.forms[form]} kind="people-form" onClose={onClose}>
      {fields.map((field) => (
        <label key={field}>
          <span>{form === "return" ? t.brush.returnCode : t.fields[field]}</span>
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
      <p class={form === "erase" ? "warning" : "note"}>
        {t.formNotes[form]} {isWayIn && link.value === "open" && t.replaces(player.value?.name ?? "")}
      </p>
      <Swash tone="red" label={t.brush.confirm} onPress={submit} />
      {isWayIn && (
        <div class="people-slips">
          {WAYS_IN.filter((other) => other !== form).map((other) => (
            <Slip
              key={other}
              label={t.instead[other as keyof typeof t.instead]}
              onPress={() => onTurn(other)}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}
