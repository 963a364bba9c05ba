/** The phone's side of signing a TV in. Opening the link does nothing until the player confirms. */
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { useAnswer } from "../net/answer";
import { ask } from "../net/ask";
import type { Welcome } from "../net/wire.gen";
import { grouped } from "../text/numbers";
import { checkMark, type Pairing } from "./pairing";
import { deviceWords } from "./words";
import "./devices.css";

export function ConfirmTv({ me, code, onClose }: { me: Welcome; code: string; onClose(): void }) {
  const t = deviceWords();
  const answer = useAnswer<Pairing>(`pairing/${code}`);
  const confirm = async () => {
    const { denial } = await ask(`pairing/${code}`, {});
    toast(!denial ? t.signedIn : denial.code === "expired" ? t.codeExpired : t.failed);
    if (!denial || denial.code === "expired") onClose();
  };
  if (!answer) return null;
  return (
    <Dialog title={t.brush.confirmTitle} onClose={onClose} urgent>
      {answer.body?.state === "waiting" ? (
        <>
          <p>{t.signInAs(me.name, grouped(me.gold))}</p>
          <p class="address">{t.check(checkMark(code))}</p>
          <p class="note">{t.onlyYours}</p>
          {!answer.body.nearby && <p class="warning">{t.farAway}</p>}
          <div class="choices">
            <Swash tone="grey" preferred label={t.brush.cancel} onPress={onClose} />
            <Swash tone="red" label={t.brush.confirm} onPress={confirm} />
          </div>
        </>
      ) : (
        <p>{answer.denial ? t.failed : t.codeExpired}</p>
      )}
    </Dialog>
  );
}
