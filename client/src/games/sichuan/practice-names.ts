import { catalogue } from "../../text/language";

const BRUSH_NAMES = { puzzles: "麻将何切" };

export const names = catalogue(BRUSH_NAMES, { puzzles: "Discards" });
