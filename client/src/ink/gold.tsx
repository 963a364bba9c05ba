import type { ComponentChildren } from "preact";
import { words } from "../text/words";

export function Gold({ children }: { children: ComponentChildren }) {
  return (
    <span class="gold">
      <i role="img" aria-label={words().gold} />
      {children}
    </span>
  );
}
