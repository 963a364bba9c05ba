import type { ComponentChildren } from "preact";
import { gameName } from "../games/specs";
import { words } from "../text/words";

interface HeadingProps {
  game: string;
  /** Shown beside the way out. */
  aside?: ComponentChildren;
  onLeave(): void;
  children?: ComponentChildren;
}

export function Heading({ game, aside, onLeave, children }: HeadingProps) {
  const t = words();
  return (
    <header class="heading">
      <button type="button" class="lettered brush way-out" aria-label={t.leaveTable} onClick={onLeave}>
        <span class="heading-game">{gameName(game)}</span>
      </button>
      {aside}
      <nav>{children}</nav>
    </header>
  );
}
