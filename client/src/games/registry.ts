/** Each game's entry, by id. */
import { ENTRIES } from "./entries.gen";
import type { GameEntry } from "./entry";
import { type OptionSpec, specOf } from "./specs";

const entries: Record<string, GameEntry> = ENTRIES;

export const gameOf = (id: string): GameEntry | undefined => entries[id];

interface RoomOption extends Omit<OptionSpec, "choices"> {
  name: string;
  choices?: [value: unknown, name: string][];
}

/** The game's options, in the player's words. */
export function roomOptions(id: string): RoomOption[] {
  const names = gameOf(id)?.optionNames() ?? {};
  const nameOf = (value: unknown) => names[String(value)] ?? [value].flat().join("/");
  return (specOf(id)?.options ?? []).map(({ key, usual, choices }) => ({
    key,
    usual,
    name: nameOf(key),
    choices: choices?.map((value) => [value, nameOf(value)]),
  }));
}
