import { catalogue } from "../../text/language";
import { en, zhCN } from "../boardgame/entry-words";
import type { GameEntry } from "../entry";
import { Emblem } from "./piece";

// The table's own words are in its download.
const words = catalogue(
  {
    tallies: { draws: zhCN.draws, mates: "绝杀", captures: "吃子", checks: "将军" },
    refusals: zhCN.refusals,
  },
  {
    tallies: { draws: en.draws, mates: "Mates", captures: "Captures", checks: "Checks" },
    refusals: en.refusals,
  },
);

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    { take_back: zhCN.take_back, rung: "机器人棋力", by_level: "随级别" },
    { take_back: en.take_back, rung: "Bots' rung", by_level: "By level" },
  ),
  door: { hue: "purple", who: "hermit", emblem: Emblem },
  seating: "board",
};
