import type { zhCN } from "./zh-CN";

export const en: typeof zhCN = {
  brush: {
    colours: ["Black", "White"],
    take: ["Black", "White"],
    place: "Place",
    five: "Five",
    colourWon: ["Black wins", "White wins"],
    seatWon: ["The opener wins", "The opener loses"],
    copy: "Copy",
  },
  colours: ["black", "white"],
  rules: { freestyle: "Freestyle", renju: "Renju" },
  forbidden: "forbidden",
  isForbidden: "Black may not make two threes, two fours, or six in a row",
  howToPlace: "Touch to aim, and again to place",
  opening: [
    "Open with three stones: first a black one",
    "Now a white one",
    "Now a black one. Then they choose a colour",
    "Take a colour, or add two stones and let them choose",
    "Now a black one. Then they choose a colour",
    "Take a colour. White moves next",
  ],
  rivalOpens: "They place three stones, and you choose a colour",
  rivalAdds: "They add two stones, and you choose a colour",
  rivalChooses: "They are choosing a colour",
  numbers: "Number the stones",
  copied: "Moves copied",
  stones: (count) => (count === 1 ? "1 stone" : `${count} stones`),
  reasons: { five: "Five in a row", full_board: "The board is full", no_move: "Black has no legal move" },
  winIn: (colour, moves) =>
    `${colour ? "White" : "Black"} makes five within ${moves} moves. Each must be a threat, such as a four or an open three.`,
  movesLeft: (moves) => `${moves} left`,
};
