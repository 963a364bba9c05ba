import { catalogue } from "../../text/language";

export const names = catalogue(
  { brush: { puzzles: "斗地主残局", study: "残局求解" } },
  { brush: { puzzles: "Endgames", study: "Solver" } },
);
