import type { GameEntry } from "../entry";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { words } from "./words";

export const doudizhu: GameEntry<DoudizhuView, GameEvent> = {
  id: "doudizhu",
  words,
  emblem: ["2s", "B", "R"],
  trustee: true,
  load: () => import("./table"),
  loadRules: () => import("./rules"),
};
