import { useEffect } from "preact/hooks";
import { loadersOf } from "../games/loaders";
import { gameName } from "../games/specs";
import { join } from "../net/hall";
import { words } from "../text/words";

/** Sits down at the chosen game, in the arena that suits. A hand that is unfinished comes first. */
export function QuickStart({ game, unfinished }: { game: string; unfinished: boolean }) {
  const t = words();
  const label = unfinished ? t.brush.backToHand : t.brush.quickStart;
  // Fetched ahead, so that the table does not wait for it. The table reports a failure.
  useEffect(
    () =>
      void loadersOf(game)
        ?.table()
        .catch(() => null),
    [game],
  );
  return (
    <button
      type="button"
      class="swash red noted brush quick-start"
      data-preferred={2}
      aria-label={label}
      aria-describedby="quick-start-note"
      onClick={() => join(unfinished ? {} : { game })}
    >
      {label}
      <small id="quick-start-note">{unfinished ? t.unfinished : gameName(game)}</small>
    </button>
  );
}
