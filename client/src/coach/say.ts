/** An action in the player's words. A game with a coach names its verbs in a `verbs.ts` of its own. */
import type { Verbs } from "../games/entry";
import type { Language } from "../text/language";
import { grouped } from "../text/numbers";

// What follows the verb fills `{n}` as it is or by the names that the game gives its words, `{bases}` times the base, `{cards}` as ranks, and `{seat}` as a name.
const BY_FILE = import.meta.glob<Verbs>("../games/*/verbs.ts", { eager: true, import: "verbs" });
const RANKS: Verbs = {
  "zh-CN": { T: "10", B: "小王", R: "大王" },
  en: { T: "10", B: "small joker", R: "big joker" },
};

interface Hand {
  game: string;
  base: number;
  sitters: readonly { name: string }[];
}

export function say(action: string, hand: Hand, language: Language): string {
  const [played = "", stands] = action.split(" = ");
  const hasWord = stands && BY_FILE[`../games/${hand.game}/verbs.ts`]?.[language].as;
  return hasWord
    ? sayOne(played, hand, language) + sayOne(`as ${stands}`, hand, language)
    : sayOne(action, hand, language);
}

function sayOne(action: string, { game, base, sitters }: Hand, language: Language): string {
  const [verb = "", ...rest] = action.split(" ");
  const ranks = [...rest.join("").replace(/[shcd]/g, "")].map((rank) => RANKS[language][rank] ?? rank);
  const verbs = BY_FILE[`../games/${game}/verbs.ts`]?.[language];
  const blanks: Record<string, string | undefined> = {
    "{n}": rest.map((word) => verbs?.[word] ?? word).join(" "),
    "{bases}": grouped(Number(rest[0]) * base),
    "{cards}": ranks.join(" "),
    "{seat}": sitters[Number(rest[0])]?.name,
  };
  const phrase = verbs?.[verb];
  return phrase?.replace(/\{\w+\}/g, (blank) => blanks[blank] ?? "") ?? action;
}
