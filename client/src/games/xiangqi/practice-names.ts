import { catalogue } from "../../text/language";

const BRUSH_NAMES = { puzzles: "象棋杀法", study: "象棋打谱" };

export const names = catalogue(BRUSH_NAMES, { puzzles: "Mates", study: "Study" });
