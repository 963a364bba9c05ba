import type { ComponentChildren } from "preact";
import { gameName } from "../games/specs";
import type { Arena } from "../net/wire.gen";
import { words } from "../text/words";

interface HeadingProps {
  game: string;
  /** A match has none. */
  arena?: Arena["id"];
  /** Shown beside the way out. */
  aside?: ComponentChildren;
  onLeave(): void;
  children?: ComponentChildren;
}

export function Heading({ game, arena, aside, onLeave, children }: HeadingProps) {
  const t = words();
  return (
    <header class="heading">
      <button type="button" class="lettered brush way-out" aria-label={t.leaveTable} onClick={onLeave}>
        {gameName(game)}
        {arena && <span class="heading-arena"> · {t.brush.arenas[arena]}</span>}
      </button>
      {aside}
      <nav>{children}</nav>
    </header>
  );
}
