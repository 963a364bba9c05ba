/** What is heard and seen of a deal, a play and a settlement, in any shedding game. */
import type { Cue, Moment } from "../../table/script";
import type { Made, SheddingView } from "./history";
import { ALARM_AT } from "./pile";

// Spelt as players say them, because a voice would read J, Q, K and A in English.
const SPOKEN_RANKS = "三 四 五 六 七 八 九 十 勾 圈 凯 尖 二 小王 大王".split(" ");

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
  const warning = alarmed ? `，${left === 1 ? "报单" : "报双"}` : "";
  return [
    { sound: "card", call: callOf(made, spoken) + warning, seat },
    ...flourish(made, title),
    ...(alarmed ? [{ sound: "alarm" } as const] : []),
  ];
}

function callOf({ play, cards }: Made, spoken: string): string {
  const rank = SPOKEN_RANKS[play.top] ?? "";
  if (play.kind === "single") return rank;
  if (play.kind === "pair") return `对${rank}`;
  return cards.length === 3 ? `三个${rank}` : spoken;
}

function flourish({ play: { kind } }: Made, title: string): Cue[] {
  if (kind === "bomb") return [{ sound: "bomb", moment: { kind: "splash", title } }];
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
