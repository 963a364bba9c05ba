import type { ComponentType } from "preact";
import type { Hue } from "../ink/art/hues";
import type { Who } from "../ink/art/people/names";
import type { Language, Reason } from "../text/language";
import type { Card } from "./cards";

interface GameWords {
  /** Names for the game's own counters, in the order shown. */
  tallies: Record<string, string>;
  refusals: Record<string, Reason>;
}

/** What a game's `entry.ts` adds to its spec. It is part of every first visit. */
export interface GameEntry {
  words(): GameWords;
  /** The name of each option's key, and of each choice that is a word. */
  optionNames(): Record<string, string>;
  /** Its door in the lobby: the colour, who stands in it, and what they hold out, as cards or a picture. */
  door: { hue: Hue; who: Who; emblem: Card[] | ComponentType };
  /** Two or three sit as busts behind a table, more sit round it, and a board lies in the open. */
  seating: "busts" | "round" | "board";
  /** Its table shows the 记牌器. */
  hasCounter?: boolean;
}

/** A game's names for its actions, by the action's first word. */
export type Verbs = Record<Language, Record<string, string>>;
