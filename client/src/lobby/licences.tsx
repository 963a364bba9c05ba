import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { words } from "../text/words";

/** In a dialog and not behind a link, since a TV or the Android app has no tab to open it in. */
export function Licences({ onClose }: { onClose(): void }) {
  const t = words();
  const [text, setText] = useState<string | null>("");
  useEffect(() => {
    void fetch("/licences.txt")
      .then((reply) => (reply.ok ? reply.text() : null))
      .then(setText, () => setText(null));
  }, []);
  return (
    <Dialog title={t.brush.licences} onClose={onClose} reading>
      {text === null ? (
        <p>{t.notLoaded}</p>
      ) : (
        <article class="licences" lang="en">
          {text.split(/\n\s*\n/).map((paragraph, at) => (
            <p key={at}>{paragraph}</p>
          ))}
        </article>
      )}
    </Dialog>
  );
}
