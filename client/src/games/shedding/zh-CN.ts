import { grouped } from "../../text/numbers";

export const zhCN = {
  brush: {
    pass: "不出",
    hint: "提示",
    play: "出牌",
    sort: "理牌",
    whichWay: "怎么出",
    cannotBeat: "要不起",
  },
  hand: "你的手牌",
  byRank: "按大小",
  byCount: "按张数",
  sort: (order: string) => `理牌：${order}`,
  cardsLeft: (count: number) => `还剩 ${count} 张`,
  alarm: (count: number): string => (count === 1 ? "报单" : "报双"),
  chooseCards: "请先选牌",
  tips: {
    choose: "点牌或划过几张来选牌，再按“出牌”",
    remote: "左右键移动，确认键选牌，再向上按“出牌”",
    lead: "由你先出：单张、对子、顺子都可以",
    hint: "拿不准就按“提示”，再按会换一手",
    ahead: "等别人出牌时，可以先把牌选好",
    lower: "点桌面空白处，放下所有选中的牌",
    sort: "“理牌”可以按大小或按张数排牌",
  },
  base: "底分",
  limited: (name: string, raw: number) =>
    `${name}本该${raw < 0 ? "输" : "赢"} ${grouped(Math.abs(raw))}，按带上桌的金币封顶`,
  refusals: {
    unknown_action: "现在不能这样做",
    unreadable_cards: "认不出这些牌",
    hand_over: "这局已经结束了",
    not_held: "你手里没有这些牌",
    must_lead: "轮到你先出，不能不出",
    no_such_play: "这几张牌不能一起出",
    wrong_kind: "牌型或张数和上一手不同",
    too_low: "你的牌不够大，管不上",
  },
};
