import type { ComponentChildren } from "preact";
import "./button.css";

interface SwashProps {
  label: string;
  onPress(event: MouseEvent): void;
  tone?: "ink" | "red" | "grey";
  /** It looks out of use but can still be pressed, to learn why. */
  unlit?: boolean;
  /** The focus falls here when it has nowhere else to be. */
  preferred?: boolean;
  shortcut?: string;
  /** Small print under the label, such as a price. */
  note?: string;
  /** Makes it a switch. */
  pressed?: boolean;
}

/** A button on a lobed plaque. */
export function Swash({
  label,
  onPress,
  tone = "ink",
  unlit,
  preferred,
  shortcut,
  note,
  pressed,
}: SwashProps) {
  return (
    <button
      type="button"
      class={`swash brush ${unlit ? "unlit" : tone}${note === undefined ? "" : " noted"}`}
      aria-pressed={pressed}
      data-preferred={preferred ? 2 : undefined}
      aria-keyshortcuts={shortcut}
      onClick={onPress}
    >
      {label}
      {note !== undefined && <small> {note}</small>}
    </button>
  );
}

interface LetteredProps {
  label: string;
  onPress(): void;
  pressed?: boolean;
  children?: ComponentChildren;
}

/** A button that is only its lettering. */
export function Lettered({ label, onPress, pressed, children }: LetteredProps) {
  return (
    <button type="button" class="lettered brush" aria-pressed={pressed} onClick={onPress}>
      {label}
      {children}
    </button>
  );
}

export function Tick({ label, on, onPress }: { label: string; on: boolean; onPress(): void }) {
  return (
    <button type="button" class="tick" aria-pressed={on} onClick={onPress}>
      {label}
    </button>
  );
}
