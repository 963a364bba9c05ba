import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { words } from "./words";

export const entry: GameEntry = {
  words,
  optionNames: catalogue({ rounds: "轮数", chips: "筹码" }, { rounds: "Rounds", chips: "Chips" }),
  door: { hue: "amber", who: "king", emblem: ["As", "Ah", "Ac"] },
  seating: "round",
};
