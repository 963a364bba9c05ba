import { copy } from "../browser/clipboard";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { useAddress } from "../net/answer";
import { words } from "./words";

/** A code that the hall shows once: an account's for a lost password, or a guest's, which is also a link. */
export function KeptCode({ code, ofGuest, onKept }: { code: string; ofGuest: boolean; onKept(): void }) {
  const t = words();
  const address = useAddress();
  const copyIt = async () =>
    toast((await copy(ofGuest ? `${code} ${address}/#return=${code}` : code)) ? t.copied : t.notCopied);
  return (
    <Dialog title={ofGuest ? t.brush.returnCode : t.brush.recoveryTitle} kind="people-form">
      <p class="address">{code}</p>
      <p>{ofGuest ? t.returnNote : t.recoveryNote}</p>
      <div class="choices">
        <Swash tone="grey" label={t.brush.copyCode} onPress={copyIt} />
        <Swash tone="red" preferred label={t.brush.saved} onPress={onKept} />
      </div>
    </Dialog>
  );
}
