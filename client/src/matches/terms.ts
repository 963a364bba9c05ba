/** What follows from a match's notice. */
import { roomOptions } from "../games/registry";
import { gameName } from "../games/specs";
import type { Contender, Match } from "../net/wire.gen";
import { titleOf, words } from "./words";

export const numbered = (match: Match, number: number | undefined): Contender | undefined =>
  match.contenders.find((one) => one.number === number);

export const meIn = (match: Match) => numbered(match, match.me);

export const seated = (match: Match): Contender[] =>
  match.contenders.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));

export const nameOf = (match: Match): string =>
  match.kind === "tournament" ? titleOf(match) : words().brush[match.kind];

/** The game, its length and its options, in one line. */
export function termsOf(match: Match): string {
  const options = roomOptions(match.game).flatMap(({ key, name, choices }) => {
    const value = (match.rules as Record<string, unknown>)[key];
    if (!choices) return value ? [name] : [];
    return [`${name} ${choices.find(([choice]) => String(choice) === String(value))?.[1] ?? value}`];
  });
  const length = match.hands > 0 ? [words().handsInAll(match.hands)] : [];
  return [gameName(match.game), ...length, ...options].join(" · ");
}
