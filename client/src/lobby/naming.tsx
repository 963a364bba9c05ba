/** Asks a guest for their own name, once, when they have met other people and no hand is being played. */
import { effect, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { preference } from "../browser/preference";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { currentTable, place, player, request } from "../net/hall";
import { match } from "../net/match";
import { refreshSummary, summary } from "../rewards/summary";
import { words } from "../text/words";

const LONGEST_SENT = 200;

export const hasCompany = signal(false);
/** The player has asked for the dialog. */
export const wantsName = signal(false);
const wasAsked = preference("asked-name", false);

export function followCompany(): void {
  effect(() => {
    const faces = [currentTable()?.sitters ?? [], match.value?.contenders ?? []];
    if (faces.some((some) => some.filter(({ bot }) => !bot).length > 1)) hasCompany.value = true;
  });
}

export function Naming() {
  const isDue = wantsName.value || (hasCompany.value && !wasAsked.value);
  return isDue && summary.value?.has_named === false && place.value?.t === "lobby" ? <NameDialog /> : null;
}

function close(): void {
  wasAsked.value = true;
  wantsName.value = false;
}

function NameDialog() {
  const t = words();
  const [name, setName] = useState("");
  const choose = async () => {
    const { denial } = await ask("name", { name });
    if (denial?.code === "bad_name") return toast(t.naming.bad_name(denial.params));
    if (denial && denial.code !== "named_already") return toast(t.offline);
    if (denial) toast(t.naming.named_already);
    close();
    if (match.value) request({ t: "renamed" });
    await refreshSummary();
  };
  return (
    <Dialog title={t.brush.naming} kind="naming" onClose={close}>
      <p>{t.naming.asks(player.value?.name ?? "")}</p>
      <input
        value={name}
        aria-label={t.naming.field}
        placeholder={t.naming.field}
        maxLength={LONGEST_SENT}
        autocomplete="off"
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && choose()}
      />
      <div class="choices">
        <Swash tone="grey" preferred label={t.brush.notNow} onPress={close} />
        <Swash tone="red" label={t.brush.named} onPress={choose} />
      </div>
    </Dialog>
  );
}
