import { catalogue } from "../../text/language";
import { en, zhCN } from "../boardgame/entry-words";
import type { GameEntry } from "../entry";
import { Emblem } from "./emblem";

export const entry: GameEntry = {
  words: catalogue(
    { tallies: { draws: zhCN.draws, fives: "五连", white_wins: "执白胜" }, refusals: zhCN.refusals },
    { tallies: { draws: en.draws, fives: "Fives", white_wins: "Wins as white" }, refusals: en.refusals },
  ),
  optionNames: catalogue(
    {
      take_back: zhCN.take_back,
      rule: "规则",
      freestyle: "无禁手",
      renju: "有禁手",
      opening: "开局",
      free: "自由",
      swap2: "Swap2",
    },
    {
      take_back: en.take_back,
      rule: "Rule",
      freestyle: "Freestyle",
      renju: "Renju",
      opening: "Opening",
      free: "Free",
      swap2: "Swap2",
    },
  ),
  door: { hue: "amber", who: "priest", emblem: Emblem },
  seating: "board",
};
