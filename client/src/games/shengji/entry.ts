import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";

// Only what the lobby needs, and the refusals of a bid that came too late. The table explains the rest itself.
const words = catalogue(
  {
    tallies: { tractors: "拖拉机", ruffs: "毙牌", kitties: "抠底", shutouts: "大光" },
    refusals: { outbid: "别人先亮了", bidding_over: "主已经定了" },
  },
  {
    tallies: { tractors: "Tractors", ruffs: "Ruffs", kitties: "Kitties", shutouts: "Shutouts" },
    refusals: { outbid: "Someone bid first", bidding_over: "Bidding is over" },
  },
);

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    { climb: "从 2 打到 A", stops: "5、10、K 必打", penalty: "甩错罚 10 分" },
    { climb: "Climb from 2 to A", stops: "Stop at 5, 10 and K", penalty: "A failed throw costs 10" },
  ),
  door: { hue: "amber", who: "general", emblem: ["5s", "Th", "Kc"] },
  seating: "round",
};
