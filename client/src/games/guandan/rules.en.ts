import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The aim",
    paragraphs: [
      "Four players get 27 cards each from two decks. Your partner sits opposite. The first player out wins the hand for both.",
    ],
  },
  level: {
    title: "The level and wild cards",
    paragraphs: [
      "Each hand has a level, a rank that stands above the ace and below the jokers. In a straight, tube or plate it keeps its natural place.",
      "The level's two hearts are wild, for any card but a joker. Alone they are the level's rank. Where cards read in several ways, you choose.",
    ],
  },
  plays: {
    title: "Plays",
    paragraphs: [
      "A straight has exactly five cards. An ace is high or low, but not both. Full houses are compared by their triples.",
      "A bomb beats any other play. From the lowest: four of a kind, five, a straight flush, six to ten of a kind, the four jokers.",
    ],
  },
  turns: {
    title: "Turns",
    paragraphs: [
      "In turn, beat the last play with a higher one of its kind or a bomb, or pass. When all pass, its player leads again; if they are out, their partner does.",
    ],
  },
  score: {
    title: "Scoring",
    paragraphs: [
      "The hand ends when two partners are both out. The winners take 3 steps if they are first and second, 2 if first and third, and 1 if first and last.",
      "An arena plays one hand, at a level drawn by the shuffle and with no tribute. Each winner gets the base for each step, and each loser pays it.",
    ],
  },
  climb: {
    title: "In a room: the climb from 2 to A",
    paragraphs: [
      "Both sides start at 2, and each hand is at the last winners' level. Nobody skips A. A side wins the match at its own A by going out first, and not last.",
      "After the first hand, the last player gives their highest card that is not wild to the winner, gets back a card from 2 to 10 (a level card only for want of another), and leads.",
      "If both losers were left, both give: the higher card to the winner, whose giver leads. Of equal cards the winner takes the next player's.",
      "If those who owe hold both big jokers between them, nothing is given, and the winner leads.",
    ],
  },
};
