/** What is heard and seen of a deal, a play and a settlement, in any shedding game. */
import type { Cue, Moment } from "../../table/script";
import type { Made, SheddingView } from "./history";
import { ALARM_AT } from "./pile";

const RANKS = "3456789TJQKA2BR";
const SPOKEN_RANKS = "三 四 五 六 七 八 九 十 勾 圈 凯 尖 二 小王 大王".split(" ");

/** One, two or three of a rank. A lone syllable is hard to catch, so a single is counted too. */
export function setCall(rank: string, size: number): string {
  const name = SPOKEN_RANKS[RANKS.indexOf(rank)] ?? "";
  return size === 1 && name.length > 1 ? name : `${["一个", "对", "三个"][size - 1]}${name}`;
}

export function dealCues({ counts, seat }: SheddingView): Cue[] {
  const others = counts.map((_, to) => to).filter((to) => to !== seat);
  return [{ sound: "deal" }, ...others.map((to): Cue => ({ moment: { kind: "cards", to } }))];
}

export const passCues = (seat: number, call: string): Cue[] => [{ sound: "pass", call, seat }];

/** `title` is the play's name in the player's language, and `spoken` in Chinese. */
export function playCues(made: Made, { counts }: SheddingView, title: string, spoken: string): Cue[] {
  const { seat } = made;
  const left = counts[seat] ?? 0;
  const alarmed = left > 0 && left <= ALARM_AT;
  const warning: Cue = { sound: "alarm", call: left === 1 ? "只剩一张了" : "只剩两张了", seat };
  return [
    { sound: "card", call: callOf(made, spoken), seat },
    ...flourish(made, title),
    ...(alarmed ? [warning] : []),
  ];
}

function callOf({ play, cards }: Made, spoken: string): string {
  if (play.kind.startsWith("plane_")) return "飞机带翅膀";
  return cards.length <= 3 && play.kind !== "rocket" ? setCall(RANKS.charAt(play.top), cards.length) : spoken;
}

function flourish({ play: { kind } }: Made, title: string): Cue[] {
  if (kind.endsWith("bomb")) return [{ sound: "bomb", moment: { kind: "splash", title } }];
  if (kind === "rocket") return [{ sound: "rocket", moment: { kind: "sword", title } }];
  if (kind.startsWith("plane")) return [{ sound: "plane", moment: { kind: "geese", title } }];
  return kind === "straight" || kind === "pair_run"
    ? [{ sound: "run", moment: { kind: "stroke", title } }]
    : [];
}

/** Coins go from each seat that lost to each that won. */
export function settlementCues(net: number[]): Cue[] {
  const seats = (sign: number) => net.flatMap((amount, seat) => (Math.sign(amount) === sign ? [seat] : []));
  const payments = seats(-1).flatMap((from) => seats(1).map((to): Moment => ({ kind: "coins", from, to })));
  return payments.map((moment) => ({ sound: "coins", moment }));
}
