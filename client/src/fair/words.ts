import { catalogue } from "../text/language";

export const words = catalogue(
  {
    brush: { alarm: "验牌不符", understood: "知道了", fair: "公平发牌" },
    promise:
      "发牌前，牌序已经封存，再由每位玩家的设备一起洗牌，谁也不能挑牌。打完后，你的设备会自己拆封核对，对不上就立刻告诉你。",
    commitment: "本局封条",
    checking: "正在验牌……",
    atMidnight: "复式的牌序在今天结束后公开，届时自动核验",
    failed: "本局没有通过验牌",
    verdicts: {
      verified: "本机已核验发牌",
      late: "本机已核验发牌，但有同桌没赶上洗牌",
      uncut: "牌与封存的一致，但本机没有参与洗牌",
      unfinished: "本局无法核验",
    },
    counts: (sealed: number, unfinished: number, failed: number) =>
      ` · 已验 ${sealed} 局${unfinished ? `，未能验 ${unfinished} 局` : ""}${failed ? `，不符 ${failed} 局` : ""}`,
    faults: {
      header: "大厅改动了发牌前给你的封条。",
      nonce: "大厅改动了玩家用来洗牌的随机数。",
      opening: "大厅公开的牌序，与发牌前封存的不是同一副。",
      cards: "你看到的牌，与封存的牌序对不上。",
    },
    advice: (hand: string) =>
      `这一局（${hand}）的发牌不可信。可能是大厅动了手脚，也可能是程序出错，请告知大厅主人。`,
  },
  {
    brush: { alarm: "This deal is false", understood: "I see", fair: "Fair deal" },
    promise:
      "The deck is sealed before the deal and then shuffled by every player's device, so nobody can pick the cards. When the hand ends, your device opens the seal, and tells you at once if anything differs.",
    commitment: "This hand's seal:",
    checking: "Checking the deal…",
    atMidnight: "Duplicate deals are opened and checked when the day ends",
    failed: "This deal failed its check",
    verdicts: {
      verified: "Deal checked on this device",
      late: "Deal checked here, but another seat missed the shuffle",
      uncut: "The cards match the seal, but this device missed the shuffle",
      unfinished: "This deal could not be checked",
    },
    counts: (sealed, unfinished, failed) =>
      ` · ${sealed} checked${unfinished ? `, ${unfinished} unchecked` : ""}${failed ? `, ${failed} false` : ""}`,
    faults: {
      header: "The hall changed the seal that it gave you before the deal.",
      nonce: "The hall changed a player's share of the shuffle.",
      opening: "The deck that the hall opened is not the one that it sealed.",
      cards: "The cards that you saw do not match the sealed deck.",
    },
    advice: (hand) =>
      `The deal of hand ${hand} cannot be trusted. The hall has cheated or has a fault: tell its host.`,
  },
);
