import { onTv } from "../browser/tv";
import { words } from "./words";
import "./keys.css";

/** The game's shortcuts, in a corner of a screen that has a mouse. Their buttons tell a screen reader. */
export function KeyLegend({ keys }: { keys: [key: string, does: string][] }) {
  if (onTv) return null;
  return (
    <p class="key-legend" aria-hidden="true">
      {keys.map(([key, does]) => (
        <span key={key}>
          <kbd>{key === "Space" ? words().space : key}</kbd>
          {does}
        </span>
      ))}
    </p>
  );
}
