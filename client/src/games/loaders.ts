/** The parts of a game that are downloaded when first needed. Nothing that a table imports may import this. */
import type { ComponentType } from "preact";
import type { Dealing } from "../fair/observed";
import type { TableState } from "../net/table";
import { LOADERS } from "./loaders.gen";

export interface TableModule<State = TableState> {
  Table: ComponentType<{ table: State }>;
  /** What leaving in mid-hand costs, where the hall's own warning would be untrue. */
  leaveWarning?(table: State): string | undefined;
}

interface Loaders<State = TableState> {
  table(): Promise<TableModule<State>>;
  /** Its rules page, built from the blocks in table/rules.tsx. */
  rules(): Promise<{ Rules: ComponentType }>;
  /** How the page checks its deal. A game with no deck has none. */
  dealing?(): Promise<{ dealing: Dealing }>;
}

// biome-ignore lint/suspicious/noExplicitAny: the hall sends each game only its own views, which types cannot know
const loaders: Record<string, Loaders<any>> = LOADERS;

export const loadersOf = (id: string): Loaders | undefined => loaders[id];
