import { grouped } from "../../text/numbers";

export const zhCN = {
  brush: {
    pass: "不出",
    hint: "提示",
    play: "出牌",
    sort: "理牌",
    cannotBeat: "要不起",
  },
  hand: "你的手牌",
  byRank: "按大小",
  byCount: "按张数",
  sort: (order: string) => `理牌：${order}`,
  cardsLeft: (count: number) => `还剩 ${count} 张`,
  alarm: (count: number): string => (count === 1 ? "报单" : "报双"),
  chooseCards: "请先选牌",
  base: "底分",
  limited: (name: string, raw: number) =>
    `${name}本应${raw < 0 ? "输" : "赢"} ${grouped(Math.abs(raw))}，受带入金币所限`,
  refusals: {
    unknown_action: "没有这个操作",
    unreadable_cards: "认不出这些牌",
    hand_over: "这局已经结束了",
    not_held: "你手里没有这些牌",
    must_lead: "轮到你先出，不能不出",
    no_such_play: "这些牌不成牌型",
    wrong_kind: "牌型或张数和上一手不同",
    too_low: "不够大，压不过上一手",
  },
};
