import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The aim",
    paragraphs: [
      "Everyone plays for themselves, and the first out of cards wins. The deck has no jokers, no ace of spades and only one 2, which leaves 16 cards each. With two players, the other 16 stay face down.",
    ],
  },
  ranks: { name: "High to low", note: "One 2 and three aces. Suits do not count" },
  plays: {
    title: "Plays",
    paragraphs: [
      "Runs stop at the ace. Extra cards can be anything, and never count towards a play's rank.",
      "A triple or plane that empties your hand may carry fewer extras, or none, whether you lead or follow.",
    ],
  },
  notes: {
    straight: "Five or more",
    pair_run: "Two or more",
    triple_two: "Any two extras",
    plane: "Two extras a triple",
    four_three: "Optional; not a bomb",
    bomb: "Beats all the above",
  },
  turns: {
    title: "Taking turns",
    paragraphs: [
      "Whoever has the lowest card leads, and need not play it. With three players that is the 3 of spades. At a table that plays on, the last winner leads.",
      "Play goes counter-clockwise. Follow with a higher play of the same kind and length, or with a bomb. When all the others pass, the last player leads again.",
      "If you can beat the play you must, even with a bomb. If you cannot, the table passes for you. When your time runs out you pass if you may, or make the first hinted play.",
    ],
  },
  lastCard: {
    title: "Last card",
    paragraphs: [
      "While the next player holds one card, any single you play must be your highest card, and you cannot pass on a single that a single of yours beats.",
    ],
  },
  score: {
    title: "Scoring",
    paragraphs: [
      "Each loser pays the winner the base for every card left. One card left pays nothing. A player who never played is shut out, and pays double.",
      "A bomb that no higher bomb beats collects ten times the base from each other player, so you can go out first and still lose gold.",
      "You never win or lose more than you brought to the table.",
    ],
  },
  options: {
    title: "Options",
    paragraphs: [
      "Those in force are listed at the top of the table.",
      "Must beat is usually on. Without it you may pass at will, and the table never passes for you.",
      "Four and three is usually off. It always has seven cards, even as a last play.",
      "The bird is usually off. Whoever is dealt the ten of hearts wins or pays double for cards, but not for bombs.",
    ],
  },
};
