import { type Deck, fours } from "../../rewards/unseen";

export const DECK: Deck = [["2", 1], ["A", 3], ...fours("KQJT9876543")];
