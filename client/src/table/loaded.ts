import { useEffect, useState } from "preact/hooks";
import type { GameEntry } from "../games/entry";

/** A game's table, once it has been downloaded. */
export function useLoaded(game: GameEntry | undefined) {
  type Loaded = Awaited<ReturnType<GameEntry["load"]>> | "failed";
  const [state, setState] = useState<{ game: GameEntry; loaded: Loaded } | null>(null);
  useEffect(() => {
    void game
      ?.load()
      .catch(() => "failed" as const)
      .then((loaded) => setState({ game, loaded }));
  }, [game]);
  return state && state.game === game ? state.loaded : null;
}
