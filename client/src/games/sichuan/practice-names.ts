import { catalogue } from "../../text/language";

export const names = catalogue({ brush: { puzzles: "麻将何切" } }, { brush: { puzzles: "Discards" } });
