/** A page opened from a TV's code asks its player to confirm, on whatever screen they are. */
import { useState } from "preact/hooks";
import type { Welcome } from "../net/wire.gen";
import { ConfirmTv } from "./confirm";

export function TvLink({ me }: { me: Welcome }) {
  const [code, setCode] = useState(() => {
    const linked = /[?&]tv=([a-z0-9]{1,32})/.exec(location.search)?.[1];
    if (linked) history.replaceState(history.state, "", location.pathname);
    return linked;
  });
  return code ? <ConfirmTv me={me} code={code} onClose={() => setCode(undefined)} /> : null;
}
