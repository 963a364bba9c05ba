import type { zhCN } from "./rules-zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The game",
    paragraphs: [
      "Two to five players each ante the base and get three cards, face down, from a deck of 52. The dealer is drawn for each hand and bets first. The pot goes to the last player left, or to the best hand at a showdown.",
    ],
  },
  hands: {
    title: "Hands, from high to low",
    paragraphs: [
      "Aces are high, and suits never rank. Pairs compare the pair and then the odd card. Other hands of one kind compare card by card, from the highest.",
    ],
  },
  kinds: {
    triple: "one rank",
    straight_flush: "a run in one suit",
    flush: "one suit, no run",
    straight: "a run in mixed suits",
    pair: "two of a rank",
    high_card: "none of these",
  },
  closeCalls: {
    title: "Easily mistaken",
    lowestRun: { name: "A23", note: "the lowest run" },
    noRun: { name: "KA2", note: "not a run" },
    lowestHand: { name: "235", note: "the lowest hand, with no special power" },
  },
  betting: {
    title: "Betting",
    paragraphs: [
      "The unit starts at the base. Your price is one unit while you are blind, and two once you have looked.",
      "Call: pay your price, or all that you have left if that is less.",
      "Raise: choose a higher chip as the new unit, and pay your new price.",
      "Auto-call: call on every turn until you stop it. An all-in turns it off, and leaves the choice to you.",
      "Look: see your cards, at any time from round 2.",
      "Fold: leave the hand at any time. Your bets stay in the pot. Running out of time folds.",
      "Compare: from round 3, pay your price and choose an opponent. The lower hand is out. On a tie, whoever asked is out.",
      "All in: from round 3, bet as much as the shortest stack has left. Everyone else matches it or folds.",
    ],
  },
  ending: {
    title: "Showdowns",
    paragraphs: [
      "When two or more are all in, their hands are shown. Among equal best hands, the first to go all in loses and the others share the pot.",
      "Hands are also shown after the last round, or when someone cannot pay their price as a new round starts. Equal best hands then share the pot.",
    ],
  },
  secrets: {
    title: "Who sees what",
    paragraphs: [
      "Until you look, not even you can see your cards. After the hand you see your own, those that you were compared with, and those in a showdown. The rest stay secret for good.",
    ],
  },
};
