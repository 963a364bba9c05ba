import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { Emblem } from "./piece";
import type { GameEvent, XiangqiView } from "./types.gen";

// The table's own words are in its download.
const words = catalogue(
  {
    brush: { name: "象棋" },
    tallies: { draws: "和棋", mates: "绝杀", captures: "吃子", checks: "将军" },
    refusals: { offer_stands: "请先等上一个请求有答复", no_offer: "这个请求已经失效" },
    takeBack: "允许悔棋",
  },
  {
    brush: { name: "Xiangqi" },
    tallies: { draws: "Draws", mates: "Mates", captures: "Captures", checks: "Checks" },
    refusals: { offer_stands: "An offer awaits its answer", no_offer: "That offer has lapsed" },
    takeBack: "Take-backs",
  },
);

export const xiangqi: GameEntry<XiangqiView, GameEvent> = {
  id: "xiangqi",
  words,
  emblem: Emblem,
  trustee: false,
  seats: [2],
  options: () => [{ key: "take_back", name: words().takeBack, usual: true }],
  load: () => import("./table"),
  loadRules: () => import("./rules"),
};
