import { type Deck, fours } from "../../rewards/unseen";

export const DECK: Deck = [["R", 1], ["B", 1], ...fours("2AKQJT9876543")];
