import { catalogue } from "../../text/language";
import type { RoomOption } from "../entry";

const words = catalogue(
  {
    bidding: "叫牌",
    points: "叫分",
    grab: "抢地主",
    doubling: "可加倍",
    extras: "带牌",
    strict: "严格",
    loose: "宽松",
  },
  {
    bidding: "Bidding",
    points: "Points",
    grab: "Grab",
    doubling: "Doubling",
    extras: "Extras",
    strict: "Strict",
    loose: "Loose",
  },
);

export function options(): RoomOption[] {
  const t = words();
  return [
    {
      key: "bidding",
      name: t.bidding,
      usual: "points",
      choices: [
        ["points", t.points],
        ["grab", t.grab],
      ],
    },
    {
      key: "extras",
      name: t.extras,
      usual: "strict",
      choices: [
        ["strict", t.strict],
        ["loose", t.loose],
      ],
    },
    { key: "doubling", name: t.doubling, usual: false },
  ];
}
