/** What the server's `GameSpec`s say of each game. */
import { type Language, language } from "../text/language";
import generated from "./specs.gen.json";

/** One of the game's rules that a room's owner chooses. With no choices, it is a switch. */
export interface OptionSpec {
  key: string;
  usual: unknown;
  choices?: unknown[];
}

interface GameSpec {
  id: string;
  name: Record<Language, string>;
  /** How many may sit in a room. */
  seats: number[];
  /** Whether it has 托管. */
  trustee: boolean;
  /** Seats that face each other are partners. */
  partners: boolean;
  /** It is timed by one allowance for the whole hand, and not turn by turn. */
  hasBank: boolean;
  hasDeck: boolean;
  options: OptionSpec[];
  /** The switches that are for friends, and off wherever a result counts. */
  friendlyOnly: string[];
  /** While this switch is on, the game ends the room, and no number of hands is chosen. */
  endsItself: string | null;
}

export const SPECS: GameSpec[] = generated;

export const specOf = (id: string): GameSpec | undefined => SPECS.find((game) => game.id === id);

export const gameName = (id: string): string => specOf(id)?.name[language.value] ?? id;

export const hasDeck = (id: string): boolean => specOf(id)?.hasDeck ?? false;
