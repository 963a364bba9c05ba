import { catalogue } from "../text/language";

type Names = Record<string, string>;

/** For the games that need more than cards and bets to be told. */
export const handWords = catalogue(
  {
    level: (rank: string) => `打 ${rank}`,
    verbs: {
      give: "进贡或还贡",
      resign: "认输",
      timeout: "超时",
      draw: "求和或同意和棋",
      undo: "请求悔棋",
      allow: "同意悔棋",
      decline: "拒绝",
    } as Names,
  },
  {
    level: (rank) => `Level ${rank}`,
    verbs: {
      give: "Gives",
      resign: "Resigns",
      timeout: "Out of time",
      draw: "Offers or accepts a draw",
      undo: "Asks to take back",
      allow: "Allows the take-back",
      decline: "Declines",
    },
  },
);
