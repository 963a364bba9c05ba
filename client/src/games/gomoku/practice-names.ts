import { catalogue } from "../../text/language";

const BRUSH_NAMES = { puzzles: "五子连攻" };

export const names = catalogue(BRUSH_NAMES, { puzzles: "Threats" });
