import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "Winning",
    paragraphs: [
      "Black and white take turns to place a stone on an empty point. The first to make five in a row, across, down or diagonally, wins the base. A full board is a draw, and pays nothing.",
      "By default the first and third arenas play freestyle, where six or more also win, and the second and fourth play Renju. The two highest open with Swap2.",
    ],
  },
  renju: {
    title: "Renju",
    paragraphs: [
      "Black wins only with exactly five. Unless it makes that five, a black stone may not make two open threes, two fours, or six or more in a row. White is free.",
      "A three is open only if a legal stone can make it a straight four. A red cross marks each forbidden point: a stone there is refused, and does not lose. If black has no legal point, the game is drawn.",
    ],
  },
  fouls: { doubleThree: "Two threes", doubleFour: "Two fours", overline: "Overline" },
  swap2: {
    title: "The Swap2 opening",
    paragraphs: [
      "The first player places black, white and black. The second takes either colour, or adds a white and a black stone and lets the first choose. White then moves.",
      "Your rival will take whichever colour your stones favour, so make them even.",
    ],
  },
  table: {
    title: "Stones, time and offers",
    paragraphs: [
      "Touch a point or slide to it to aim, then touch it again or press Place. A mouse places with one click. By default each side has five minutes, and five seconds more for each stone. Running out loses.",
      "You may resign or offer a draw at any time. In a room a stone can be taken back if your rival agrees, though not Swap2's opening. Each kind of offer is limited to three a game. A room changes who starts after each game.",
    ],
  },
};
