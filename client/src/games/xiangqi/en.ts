import type { zhCN } from "./zh-CN";

export const en: typeof zhCN = {
  brush: {
    river: ["楚河", "汉界"],
    sides: ["Red", "Black"],
    check: "Check",
    mate: "Mate",
    sideWon: ["Red wins", "Black wins"],
    copyFen: "Copy FEN",
    savePgn: "Save PGN",
  },
  pieceNames: {
    K: "general",
    A: "advisor",
    B: "elephant",
    N: "horse",
    R: "chariot",
    C: "cannon",
    P: "soldier",
  },
  colours: ["red", "black"],
  mayGo: "legal move",
  firstMove: "Tap a piece and then a point, or drag it",
  cannotGo: "That move is not legal",
  mustEscape: "You are in check",
  mustChange: (side, reason) =>
    `${side ? "Black" : "Red"} must stop ${reason === "perpetual_check" ? "checking" : "chasing"}, or lose`,
  drawNext: "One more repetition is a draw",
  copied: "FEN copied",
  formats: "The position is in FEN, and the game in PGN.",
  moves: (count) => (count === 1 ? "1 move" : `${count} moves`),
  reasons: {
    mate: "Checkmate",
    stalemate: "Stalemate",
    perpetual_check: "Perpetual check",
    perpetual_chase: "Perpetual chase",
    repetition: "Repetition",
    sixty_moves: "Sixty moves without a capture",
  },
};
