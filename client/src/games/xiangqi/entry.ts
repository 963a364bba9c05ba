import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { Emblem } from "./piece";

// The table's own words are in its download.
const words = catalogue(
  {
    tallies: { draws: "和棋", mates: "绝杀", captures: "吃子", checks: "将军" },
    refusals: { offer_stands: "请先等上一个请求有答复", no_offer: "这个请求已经失效" },
  },
  {
    tallies: { draws: "Draws", mates: "Mates", captures: "Captures", checks: "Checks" },
    refusals: { offer_stands: "An offer awaits its answer", no_offer: "That offer has lapsed" },
  },
);

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    { take_back: "允许悔棋", rung: "机器人棋力", by_level: "随级别" },
    { take_back: "Take-backs", rung: "Bots' rung", by_level: "By level" },
  ),
  door: { hue: "purple", who: "hermit", emblem: Emblem },
  seating: "board",
};
