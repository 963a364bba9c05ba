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
  match.kind === "tournament" || match.kind === "competition" ? titleOf(match) : words().brush[match.kind];

type Terms = Pick<Match, "game" | "rules" | "hands" | "minutes" | "turn_seconds" | "draws_seats">;

/** The game, its length and its options, in one line. */
export function termsOf(match: Terms): string {
  const options = roomOptions(match.game).flatMap(({ key, name, choices }) => {
    const value = (match.rules as Record<string, unknown>)[key];
    if (!choices) return value ? [name] : [];
    return [`${name} ${choices.find(([choice]) => String(choice) === String(value))?.[1] ?? value}`];
  });
  const t = words();
  const length = [
    match.hands > 0 && t.handsInAll(match.hands),
    match.minutes && t.minutesInAll(match.minutes),
  ];
  const manner = [match.turn_seconds === 0 && t.untimed, match.draws_seats && t.drawsSeats];
  return [gameName(match.game), ...length, ...options, ...manner].filter(Boolean).join(" · ");
}

/** A competition's round and table. */
export const whereIn = (match: Match): string =>
  words().roundAndTable(match.round, (match.table_number ?? 0) + 1);
