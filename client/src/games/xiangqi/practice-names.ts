import { catalogue } from "../../text/language";

export const names = catalogue(
  { brush: { puzzles: "象棋杀法", study: "象棋打谱" } },
  { brush: { puzzles: "Mates", study: "Study" } },
);
