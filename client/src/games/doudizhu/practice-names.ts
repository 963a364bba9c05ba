import { catalogue } from "../../text/language";

const BRUSH_NAMES = { puzzles: "斗地主残局", study: "残局求解" };

export const names = catalogue(BRUSH_NAMES, { puzzles: "Endgames", study: "Solver" });
