import type { GameEntry } from "../entry";
import type { GameEvent, ZhajinhuaView } from "./types.gen";
import { words } from "./words";

export const zhajinhua: GameEntry<ZhajinhuaView, GameEvent> = {
  id: "zhajinhua",
  words,
  emblem: ["As", "Ah", "Ac"],
  trustee: false,
  load: () => import("./table"),
  loadRules: () => import("./rules"),
};
