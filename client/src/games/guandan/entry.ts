import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";

// Only what the lobby needs. The table explains its own refusals before it asks the hall.
const words = catalogue(
  {
    tallies: { bombs: "炸弹", flushes: "同花顺", firsts: "头游", sweeps: "双上" },
    refusals: {},
  },
  {
    tallies: { bombs: "Bombs", flushes: "Straight flushes", firsts: "First out", sweeps: "One-twos" },
    refusals: {},
  },
);

export const entry: GameEntry = {
  words,
  optionNames: catalogue({ climb: "从 2 打到 A" }, { climb: "Climb from 2 to A" }),
  door: { hue: "blue", who: "scholar", emblem: ["2s", "2c", "2d", "2h"] },
  seating: "round",
  hasCounter: true,
};
