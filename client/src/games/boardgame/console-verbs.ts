import type { Verbs } from "../entry";

export const verbs: Verbs = {
  "zh-CN": {
    resign: "认输",
    timeout: "超时",
    draw: "求和或同意和棋",
    undo: "请求悔棋",
    allow: "同意悔棋",
    decline: "拒绝",
  },
  en: {
    resign: "Resigns",
    timeout: "Out of time",
    draw: "Offers or accepts a draw",
    undo: "Asks to take back",
    allow: "Allows the take-back",
    decline: "Declines",
  },
};
