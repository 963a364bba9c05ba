/** Apart from the rest of people/, so that the lobby and the table can name a rank without that download. */
import { catalogue } from "../text/language";

const BRUSH_RANKS = ["少侠", "侠客", "豪侠", "大侠", "宗师", "牌圣", "牌神"];

const names = catalogue(BRUSH_RANKS, ["Novice", "Knight", "Gallant", "Hero", "Master", "Sage", "Card God"]);

export const rankName = (rank: number | null | undefined): string | null => names()[rank ?? -1] ?? null;
