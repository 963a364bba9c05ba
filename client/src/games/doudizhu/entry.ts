import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { words } from "./words";

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    {
      bidding: "叫牌",
      points: "叫分",
      grab: "抢地主",
      doubling: "可加倍",
      extras: "带牌",
      strict: "严格",
      loose: "宽松",
      wild: "癞子",
      open: "可明牌",
      clumped: "不洗牌",
    },
    {
      bidding: "Bidding",
      points: "Points",
      grab: "Grab",
      doubling: "Doubling",
      extras: "Extras",
      strict: "Strict",
      loose: "Loose",
      wild: "Wild cards",
      open: "Open hands",
      clumped: "Clumped",
    },
  ),
  door: { hue: "red", who: "landlord", emblem: ["2s", "B", "R"] },
  seating: "busts",
  hasCounter: true,
};
