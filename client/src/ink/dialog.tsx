import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { chosenButton } from "../browser/focus";
import { useScrollKeys } from "../browser/scroll-keys";
import { words } from "../text/words";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** What stays put when the body scrolls. */
  corner?: ComponentChildren;
  /** Gives it a close button, which Back and a tap outside also press. */
  onClose?(): void;
  /** What Back does in a dialog that cannot be closed. */
  onBack?(): void;
  /** It stands over any other dialog. */
  urgent?: boolean;
  /** It is only text, which the arrow keys scroll. */
  reading?: boolean;
  /** A class for its size and look. */
  kind?: string;
  children: ComponentChildren;
}

/** An unrolled scroll. It holds the focus while it is open, and then gives it back. */
export function Dialog({
  title,
  corner,
  onClose,
  onBack,
  urgent,
  reading = false,
  kind = "",
  children,
}: DialogProps) {
  const [opener] = useState(chosenButton);
  useLayoutEffect(() => () => opener?.focus(), [opener]);
  useBack(() => (onClose ?? onBack)?.());
  const body = useRef<HTMLDivElement>(null);
  useScrollKeys(body, reading);
  return (
    <div
      class={urgent ? "veil urgent" : "veil"}
      onPointerDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <section class={`dialog ${kind}`} role="dialog" aria-modal="true" aria-label={title}>
        <h2 class="brush">{title}</h2>
        <div class="dialog-body" ref={body} tabIndex={reading ? 0 : undefined}>
          {children}
        </div>
        {corner}
        {onClose && <button type="button" class="close" aria-label={words().close} onClick={onClose} />}
      </section>
    </div>
  );
}
