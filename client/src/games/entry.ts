import type { ComponentType } from "preact";
import type { Dealing } from "../fair/testimony";
import type { TableState } from "../net/table";
import type { Reason } from "../text/language";
import type { Card } from "./cards";

export interface GameWords {
  brush: { name: string };
  /** Names for the game's own counters, in the order shown. */
  tallies: Record<string, string>;
  refusals: Record<string, Reason>;
}

/** One of the game's rules that a room's owner chooses. With no choices, it is a switch. */
export interface RoomOption {
  key: string;
  name: string;
  usual: unknown;
  choices?: [value: unknown, name: string][];
  /** While this switch is on, the game ends the room, and no number of hands is chosen. */
  endsItself?: boolean;
}

/** What the hall knows of a game before its table is loaded. */
export interface GameEntry<View = unknown, Event = unknown> {
  id: string;
  words(): GameWords;
  /** The cards on its scroll in the lobby, or a picture of its own. */
  emblem: Card[] | ComponentType;
  /** Whether it has 托管. */
  trustee: boolean;
  /** How many may sit in a room. */
  seats: number[];
  /** Seats that face each other are partners. */
  partners?: boolean;
  options(): RoomOption[];
  load(): Promise<{
    Table: ComponentType<{ table: TableState<View, Event> }>;
    /** What leaving in mid-hand costs, where the hall's own warning would be untrue. */
    leaveWarning?(table: TableState<View, Event>): string;
  }>;
  /** How the page checks its deal. A game with no deck has none. */
  loadDealing?(): Promise<{ dealing: Dealing<View, Event> }>;
  /** Its rules page, built from the blocks in table/rules.tsx. */
  loadRules(): Promise<{ Rules: ComponentType }>;
}
