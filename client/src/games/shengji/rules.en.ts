import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The aim",
    paragraphs: [
      "Four players get 25 cards each from two decks, and 8 are left as the kitty. Your partner sits opposite. A 5 is worth 5 points, and a 10 or a king 10: 200 in all. The dealer's side defends, and the attackers win with 80.",
    ],
  },
  trumps: {
    title: "Trumps",
    paragraphs: [
      "Each hand is played at a level, which is a rank. From the top, the trumps are the big joker, the small joker, the trump suit's level card, the other level cards, and the trump suit from the ace down. With no trump suit (NT), only jokers and level cards are trumps. Of equal cards, the first played wins.",
    ],
  },
  trumpsShown: "Level 2, spades",
  bidding: {
    title: "Bidding and burying",
    paragraphs: [
      "Bid at any time in the deal, or at the last call after it. From the weakest: a level card, a pair of one, both small jokers, both big jokers. Jokers name no trump suit. A stronger bid overturns a weaker. You may reinforce your own, but not overturn it.",
      "In a first hand the last bidder deals. If nobody bids, the kitty's first card names the suit. The dealer takes the kitty, buries any 8 cards and leads.",
    ],
  },
  leads: {
    title: "Leads",
    paragraphs: [
      "A pair is two identical cards. Pairs next to each other in a suit are a tractor, skipping the level's rank. The trump ace, an off-suit level pair, the trump level pair and the jokers chain too.",
      "You may throw several of these from one suit. If anyone, even your partner, can beat a part in that suit, the throw fails and you lead the lowest such part.",
    ],
  },
  following: {
    title: "Following",
    paragraphs: [
      "Play as many cards as were led, of that suit while you have any: a tractor as long as the lead's, or else shorter ones, or else pairs.",
      "With none of the suit you may discard, or ruff with trumps in the lead's shape. Between ruffs of a throw, the longest part decides. The winner leads next.",
    ],
  },
  score: {
    title: "Scoring",
    paragraphs: [
      "If the attackers take the last trick, they add the buried points: twice for a single, four times for a pair, and four more for each further pair of a tractor.",
      "The dealer's side goes up 3 levels if the attackers score nothing, 2 under 40, and 1 under 80. With 80 the attackers take the deal, and go up a level for each 40 more, up to 3.",
      "An arena plays one hand at a drawn level. Each level pays one base, and taking the deal pays one more.",
    ],
  },
  climb: {
    title: "Rooms: from 2 to A",
    paragraphs: [
      "Both sides start at 2, and each hand is at the dealer's level. If the dealer's side holds, the partner deals next, and otherwise the next seat does. Nobody skips A, and holding there wins the match.",
      "The owner may make 5, 10 and K stops too, which a side leaves only by holding there, and may make a failed throw cost 10 points.",
    ],
  },
};
