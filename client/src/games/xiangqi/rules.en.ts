import type { zhCN } from "./rules.zh-CN";

export const en: typeof zhCN = {
  aim: {
    title: "Winning",
    paragraphs: [
      "Red moves first. A side with no legal move loses, whether or not it is in check, and pays the winner the base. A draw pays nothing.",
      "No move may leave your general in check, or facing the other on an open file.",
    ],
  },
  piecesTitle: "The pieces",
  pieces: {
    K: "General: one step along a line, within the palace.",
    A: "Advisor: one diagonal step, within the palace.",
    B: "Elephant: two diagonal steps, with no piece between. It cannot cross the river.",
    N: "Horse: one step along a line, to an empty point, and then one diagonally outwards.",
    R: "Chariot: any distance along a line.",
    C: "Cannon: moves like a chariot, but captures by jumping exactly one piece.",
    P: "Soldier: one step forwards, or once across the river also sideways.",
  },
  repetition: {
    title: "Repetition and draws",
    paragraphs: [
      "When a position comes a third time you are told who must change, and a fourth ends the game. A side that checked with every move loses, and failing that a side that chased one piece with every move. If both or neither did, it is a draw.",
      "Taking away a piece's protection chases it too. It is no chase to attack a protected piece or a soldier that has not crossed, to attack with a general or a soldier, or to offer an even exchange. A horse or cannon that attacks a chariot always chases.",
      "Sixty moves each without a capture are a draw.",
    ],
  },
  table: {
    title: "Clocks and offers",
    paragraphs: [
      "By default each side has ten minutes, and gains five seconds with each move. Running out loses.",
      "You may resign or offer a draw at any time, and in a friends' room ask to take a move back. Each offer can be made three times a game, and a move refuses it. In a room the colours change after each game.",
    ],
  },
};
