/** An action as the console tells it. A game names its own verbs in its `console.ts`. */
import type { Verbs } from "../games/entry";
import { language } from "../text/language";
import { words } from "./words";

const BY_FILE = import.meta.glob<Verbs>("../games/*/console.ts", { eager: true, import: "verbs" });

export const verbName = (game: string, verb: string): string =>
  BY_FILE[`../games/${game}/console.ts`]?.[language.value][verb] ?? words().hand.verbs[verb] ?? verb;
