import { catalogue } from "../../text/language";
import type { RoomOption } from "../entry";

const words = catalogue(
  { mustBeat: "有牌必管", fourThree: "四带三", bird: "红桃10扎鸟" },
  { mustBeat: "Must beat", fourThree: "Four with three", bird: "♥10 doubles" },
);

export function options(): RoomOption[] {
  const t = words();
  return [
    { key: "must_beat", name: t.mustBeat, usual: true },
    { key: "four_three", name: t.fourThree, usual: false },
    { key: "bird", name: t.bird, usual: false },
  ];
}
