import { useEffect, useState } from "preact/hooks";
import { loadersOf, type TableModule } from "../games/loaders";

/** A game's table, once it has been downloaded. */
export function useLoaded(game: string) {
  const [state, setState] = useState<{ game: string; loaded: TableModule | "failed" } | null>(null);
  useEffect(() => {
    void loadersOf(game)
      ?.table()
      .catch(() => "failed" as const)
      .then((loaded) => setState({ game, loaded }));
  }, [game]);
  return state && state.game === game ? state.loaded : null;
}
