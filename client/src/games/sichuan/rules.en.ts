import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "The aim",
    paragraphs: [
      "There are 108 tiles in three suits. You may pung and kong, but not chow. Four sets and a pair win, and so do seven pairs.",
      "In Battle a winner leaves, and the rest play on until three have won or the wall is empty. In River a winner stays with a locked hand, and may win again until the wall is empty.",
    ],
  },
  opening: {
    title: "The swap and the void suit",
    paragraphs: [
      "Everyone passes three tiles of one suit to another seat, and then names a suit to do without.",
      "You may not pung or kong that suit. While you hold any of it you must discard it, and cannot win.",
    ],
  },
  turns: {
    title: "Claims",
    paragraphs: [
      "A discard may be claimed for a pung, a kong or a win. A win comes first, and several seats may win on one tile. A tile added to a pung may be robbed for a win.",
      "If you let a win go, then until you next draw you may take only a better one.",
      "The table pauses after every discard, whether or not anyone can claim it. Answer within the pause, and nobody learns that you could.",
    ],
  },
  values: {
    title: "Values",
    paragraphs: [
      "Patterns multiply, up to a limit of 16 by default. The discarder pays the value in bases. For a self-draw every seat still in play pays that and one base more, or in some rooms double.",
      "Each of these doubles: four declared sets, each root (all four of a tile), winning on a kong's replacement or on the discard after it, robbing a kong, and the last tile.",
      "A room may add terminals in every set, or pungs of 2, 5 and 8 (×4); a concealed hand, or no terminals (×2); and a win on the first draw (×32).",
    ],
  },
  kongs: {
    title: "Kongs",
    paragraphs: [
      "A kong is paid at once. The discarder pays 2 bases for a claimed one. Every seat in play pays 2 for a hidden one, and 1 for a tile added to a pung as soon as it is drawn.",
      "If your discard after a kong gives a win, the kong's earnings go to the winners.",
    ],
  },
  ending: {
    title: "An empty wall",
    paragraphs: [
      "Those who never won settle among themselves. Whoever is not ready returns their kongs' earnings. Whoever still holds their void suit pays the limit to each who does not. The others who are not ready pay each ready seat its best wait.",
      "No payment is more than its payer has left.",
    ],
  },
};
