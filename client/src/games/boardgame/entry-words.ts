/** What each board game's entry says alike. It is part of every first visit. */
export const zhCN = {
  draws: "和棋",
  take_back: "允许悔棋",
  refusals: { offer_stands: "请先等上一个请求有答复", no_offer: "这个请求已经失效" },
};

export const en: typeof zhCN = {
  draws: "Draws",
  take_back: "Take-backs",
  refusals: { offer_stands: "An offer awaits its answer", no_offer: "That offer has lapsed" },
};
