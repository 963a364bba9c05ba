import type { ComponentChildren } from "preact";
import "./knob.css";

/** Lines in a box of 24 by 24. */
const ICONS = {
  back: "M15 4 7 12l8 8",
  mail: "M3 6h18v13H3zM3 6l9 8 9-8",
  menu: "M4 6h16M4 12h16M4 18h16",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  key: "M8 8a4 4 0 1 0 .1 0M12 12h9v4M17 12v3",
};

interface KnobProps {
  icon: keyof typeof ICONS;
  label: string;
  onPress(): void;
  children?: ComponentChildren;
}

/** A small button: a picture, with its name under it. */
export function Knob({ icon, label, onPress, children }: KnobProps) {
  return (
    <button type="button" class="knob plate" onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {label}
      {children}
    </button>
  );
}
