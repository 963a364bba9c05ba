import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The aim",
    paragraphs: [
      "Three players get 17 cards each, and three lie face down. One becomes the landlord and plays against the two peasants. The first player out of cards wins for their side.",
    ],
  },
  ranks: { name: "High to low", note: "Suits do not count" },
  bidding: {
    title: "Choosing the landlord",
    paragraphs: [
      "With grabbing, everyone speaks once. The first to want it calls, and those after may grab. A caller who was grabbed may grab back once. The last claim wins.",
      "With points, everyone may bid 1, 2 or 3 once, above the bids before. The highest wins, and a 3 wins at once.",
      "The landlord shows the three cards, takes them and leads. If all pass, the cards are dealt again. Where there is doubling, all three decide on it together before the first play.",
    ],
  },
  plays: {
    title: "Plays",
    paragraphs: [
      "Runs stop at the ace: they hold no 2 and no joker. Extra cards never count towards a play's rank.",
      "At a strict table, extras cannot share a rank with the body, or be both jokers, four of a rank, or a triple that touches the plane.",
    ],
  },
  notes: {
    straight: "Five or more",
    pair_run: "Three or more",
    plane: "Two triples or more",
    four_singles: "Not a bomb",
    four_pairs: "Not a bomb",
    bomb: "Beats all the above",
    rocket: "Beats everything",
  },
  turns: {
    title: "Taking turns",
    paragraphs: [
      "Play goes counter-clockwise. Follow with a higher play of the same kind and length, or with a bomb or the rocket. You may pass even if you could beat it.",
      "When both others pass, the last player leads again. If your time runs out you pass, or as leader make the first hinted play.",
    ],
  },
  modes: {
    title: "More ways to play",
    paragraphs: [
      "Wild cards: once there is a landlord, a rank is drawn. Its cards stand for any rank but a joker, and alone are themselves. The rocket beats four wilds, then a bomb with none, then a soft bomb with some. A soft bomb doubles, and the others multiply by 4.",
      "Open hands: show your cards for ×3 before you bid, or as landlord for ×2 before you lead. Only the highest counts. If all pass, the first to show is landlord.",
      "Clumped: the cards are dealt in packets, so bombs abound. The multiplier stops at 128.",
    ],
  },
  score: {
    title: "Scoring",
    paragraphs: [
      "Each peasant settles base × multiplier with the landlord. The multiplier starts at the bid, or at 1 with grabbing, and doubles for every grab, bomb and rocket.",
      "A spring doubles it again: the peasants never played, or the landlord lost after one play. A player who doubled wins or loses twice as much.",
      "You never win or lose more than you brought to the table.",
    ],
  },
};
