import { catalogue } from "../../text/language";
import type { RoomOption } from "../entry";

const words = catalogue({ rounds: "轮数", chips: "筹码" }, { rounds: "Rounds", chips: "Chips" });
const USUAL_CHIPS = [1, 2, 5, 10];
const CHIPS = [[1, 2, 5], USUAL_CHIPS];

export function options(): RoomOption[] {
  const t = words();
  return [
    { key: "rounds", name: t.rounds, usual: 20, choices: [5, 10, 20].map((most) => [most, String(most)]) },
    { key: "chips", name: t.chips, usual: USUAL_CHIPS, choices: CHIPS.map((set) => [set, set.join("/")]) },
  ];
}
