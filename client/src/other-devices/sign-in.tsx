/** The TV's side of signing in: it shows a code, and waits for a phone to confirm it. */
import { useEffect, useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { checkMark, type Pairing } from "./pairing";
import { Qr } from "./qr";
import { deviceWords } from "./words";
import "./devices.css";

const ASK_EVERY_MS = 1500;

export function SignIn({ onClose }: { onClose(): void }) {
  const t = deviceWords();
  const code = useCode();
  return (
    <Dialog title={t.brush.signIn} onClose={onClose}>
      <div class="beside-qr">
        {code ? <Qr address="" path={`/?tv=${code}`} /> : <span class="hall-qr" />}
        <div>
          <p>{t.scanToSignIn}</p>
          {code && <p class="address">{t.check(checkMark(code))}</p>}
          <p class="note">{t.replacesGuest}</p>
          <div class="choices">
            <Swash tone="grey" label={t.brush.signOut} onPress={signOut} />
            <Swash preferred label={t.brush.cancel} onPress={onClose} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** A code that renews itself. Once it is confirmed the page starts again, as the new player. */
function useCode(): string | null {
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    let open = true;
    async function attend(shown: string | null): Promise<void> {
      if (!open) return;
      const state = shown ? (await ask<Pairing>(`pairing/${shown}`)).body?.state : "expired";
      if (state === "confirmed") return location.reload();
      const next =
        state === "expired" ? ((await ask<{ code: string }>("pairing", {})).body?.code ?? null) : shown;
      setCode(next);
      setTimeout(() => void attend(next), ASK_EVERY_MS);
    }
    void attend(null);
    return () => {
      open = false;
    };
  }, []);
  return code;
}

async function signOut(): Promise<void> {
  const { denial } = await ask("sign-out", {});
  if (!denial) location.reload();
  else toast(denial.code === "only_session" ? deviceWords().onlySession : deviceWords().failed);
}
