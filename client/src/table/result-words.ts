import { catalogue } from "../text/language";

export const resultWords = catalogue(
  {
    hand: "本局",
    fee: "桌费",
    gold: "金币合计",
    winner: "赢家",
    brush: { streak: (wins: number) => `${wins}连胜`, promoted: "晋升" },
  },
  {
    hand: "This hand",
    fee: "table fee",
    gold: "your gold",
    winner: "Winner",
    brush: { streak: (wins) => `${wins} in a row`, promoted: "Now" },
  },
);
