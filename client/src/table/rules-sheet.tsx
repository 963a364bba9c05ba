import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadersOf } from "../games/loaders";
import { gameName } from "../games/specs";
import { Dialog } from "../ink/dialog";
import { catalogue } from "../text/language";
import { words } from "../text/words";
import "./rules.css";

const BRUSH_RULES = "规则";
const titleOf = catalogue(
  (name: string) => `${name}${BRUSH_RULES}`,
  (name: string) => `Rules of ${name}`,
);

/** A game's rules page, which is fetched when it is first opened. */
export function RulesSheet({ game, onClose }: { game: string; onClose(): void }) {
  const [loaded, setLoaded] = useState<{ Rules: ComponentType } | "failed" | null>(null);
  useEffect(
    () =>
      void loadersOf(game)
        ?.rules()
        .then(setLoaded, () => setLoaded("failed")),
    [game],
  );
  return (
    <Dialog title={titleOf()(gameName(game))} onClose={onClose} reading>
      <article class="rules">
        {loaded === "failed" ? <p>{words().notLoaded}</p> : loaded && <loaded.Rules />}
      </article>
    </Dialog>
  );
}
