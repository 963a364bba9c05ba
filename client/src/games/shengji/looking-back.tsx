import { useState } from "preact/hooks";
import { useShortcuts } from "../../browser/shortcuts";
import { Dialog } from "../../ink/dialog";
import type { TableState } from "../../net/table";
import { Share, Spread } from "./laid";
import { points } from "./order";
import type { ShengjiView } from "./types.gen";
import { trickAt } from "./view";
import { words } from "./words";

/** 上一轮, and for whoever may know it the 底牌. */
export function LookingBack({ table, view }: { table: TableState; view: ShengjiView }) {
  const t = words();
  const [open, setOpen] = useState<"trick" | "kitty" | null>(null);
  const close = () => setOpen(null);
  const number = view.tricks.length - 1;
  const taken = view.tricks[number];
  const nameOf = (seat: number) => table.sitters[seat]?.name ?? "";
  useShortcuts({ l: taken && (() => setOpen("trick")) });
  if (table.sheet) return null;
  return (
    <>
      <div class="looking-back">
        {view.bottom.length > 0 && (
          <button type="button" class="brush" onClick={() => setOpen("kitty")}>
            {t.brush.kitty}
          </button>
        )}
        {taken && (
          <button type="button" class="brush" aria-keyshortcuts="L" onClick={() => setOpen("trick")}>
            {t.brush.lastTrick}
          </button>
        )}
      </div>
      {open === "trick" && taken && (
        <Dialog title={t.brush.lastTrick} onClose={close}>
          <div class="looked-at">
            {trickAt(view, number).map(({ seat }) => (
              <figure key={seat}>
                <figcaption>{nameOf(seat)}</figcaption>
                <Share view={view} number={number} seat={seat} />
              </figure>
            ))}
          </div>
          <p>{t.took(nameOf(taken.seat), taken.points)}</p>
        </Dialog>
      )}
      {open === "kitty" && (
        <Dialog title={t.brush.kitty} onClose={close}>
          <div class="looked-at">
            <Spread view={view} cards={view.bottom} />
          </div>
          <p>{t.buried(points(view.bottom))}</p>
        </Dialog>
      )}
    </>
  );
}
