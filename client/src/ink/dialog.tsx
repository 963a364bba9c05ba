import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBack } from "../device/back";
import { words } from "../text/words";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Shown before the title. */
  stamp?: ComponentChildren;
  /** Gives it a close button, which Back and a tap outside also press. */
  onClose?(): void;
  /** What Back does in a dialog that cannot be closed. */
  onBack?(): void;
  /** It stands over any other dialog. */
  urgent?: boolean;
  /** A class for its size and look. */
  kind?: string;
  children: ComponentChildren;
}

/** An unrolled scroll. It holds the focus while it is open, and then gives it back. */
export function Dialog({ title, stamp, onClose, onBack, urgent, kind = "", children }: DialogProps) {
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => () => opener?.focus(), [opener]);
  useBack(() => (onClose ?? onBack)?.());
  return (
    <div
      class={urgent ? "veil urgent" : "veil"}
      onPointerDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <section class={`dialog ${kind}`} role="dialog" aria-modal="true" aria-label={title}>
        <h2 class="brush">
          {stamp}
          {title}
        </h2>
        <div class="dialog-body">{children}</div>
        {onClose && <button type="button" class="close" aria-label={words().close} onClick={onClose} />}
      </section>
    </div>
  );
}
