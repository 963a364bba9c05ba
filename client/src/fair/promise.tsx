import { useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import type { Header } from "../net/nonces";
import { words } from "./words";
import "./promise.css";

/** The seal at a table, which says what it stands for when it is touched. */
export function FairSeal({ header }: { header: string }) {
  const t = words();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="fair-seal seal brush" data-preferred={-1} onClick={() => setOpen(true)}>
        {t.brush.fair}
      </button>
      {open && (
        <Dialog title={t.brush.fair} onClose={() => setOpen(false)}>
          <p>{t.promise}</p>
          <p class="note commitment">
            {t.commitment} {(JSON.parse(header) as Header).commitment}
          </p>
        </Dialog>
      )}
    </>
  );
}
