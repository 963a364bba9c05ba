import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { words } from "./words";

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    { must_beat: "有牌必管", four_three: "四带三", bird: "红桃10扎鸟" },
    { must_beat: "Must beat", four_three: "Four with three", bird: "♥10 doubles" },
  ),
  door: { hue: "teal", who: "heroine", emblem: ["3s", "4h", "5c"] },
  seating: "busts",
  hasCounter: true,
};
