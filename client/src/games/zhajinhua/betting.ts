/** What a seat may do, and at what price. It mirrors the server's `betting.py`. */
import type { Bettor, ZhajinhuaView } from "./types.gen";
import type { zhCN } from "./zh-CN";

export type Verb = keyof typeof zhCN.brush.verbs;

export interface Objection {
  code: keyof typeof zhCN.refusals;
  params?: Record<string, number>;
}

export const OPENS_IN_ROUND: Partial<Record<Verb, number>> = { look: 2, compare: 3, allin: 3 };

export const bettorAt = (view: ZhajinhuaView, seat: number) => view.bettors[seat] as Bettor;

export const pot = (view: ZhajinhuaView): number => view.bettors.reduce((sum, { paid }) => sum + paid, 0);

export const liveSeats = (view: ZhajinhuaView): number[] =>
  view.bettors.flatMap(({ status }, seat) => (status === "live" ? [seat] : []));

export const rivalsOf = (view: ZhajinhuaView, seat: number): number[] =>
  liveSeats(view).filter((rival) => rival !== seat);

/** The unit while blind, and twice the unit once the seat has looked. */
export const price = (view: ZhajinhuaView, seat: number, unit = view.unit): number =>
  unit * (bettorAt(view, seat).looked ? 2 : 1);

/** A seat that is short calls with what it has left. */
export const callAmount = (view: ZhajinhuaView, seat: number): number =>
  Math.min(price(view, seat), bettorAt(view, seat).left);

/** As much as the smallest live stack has left. It stays fixed while the others answer. */
export const allInAmount = (view: ZhajinhuaView): number =>
  view.all_in ?? Math.min(...liveSeats(view).map((seat) => bettorAt(view, seat).left));

/** The chips above the unit, lowest first. */
export const higherChips = ({ options, base, unit }: ZhajinhuaView): number[] =>
  [...new Set(options.chips)].filter((chip) => chip * base > unit).sort((a, b) => a - b);

export const affordableChips = (view: ZhajinhuaView, seat: number): number[] =>
  higherChips(view).filter((chip) => price(view, seat, chip * view.base) <= bettorAt(view, seat).left);

/** Why the seat may not do this now, with any chip or against any rival. */
export function objection(view: ZhajinhuaView, seat: number, verb: Verb, onTurn: boolean): Objection | null {
  const bettor = bettorAt(view, seat);
  const round = OPENS_IN_ROUND[verb] ?? 1;
  const tooDear = (amount: number): Objection | null =>
    bettor.left < amount ? { code: "cannot_pay", params: { price: amount } } : null;
  if (view.winners.length > 0) return { code: "hand_over" };
  if (bettor.status !== "live") return { code: "not_live" };
  if (view.round < round) return { code: "too_early", params: { round } };
  if (verb === "look") return bettor.looked ? { code: "already_looked" } : null;
  if (verb === "fold") return bettor.all_in ? { code: "already_all_in" } : null;
  if (!onTurn) return { code: "not_your_turn" };
  if (view.all_in !== null) return verb === "allin" ? null : { code: "answer_all_in" };
  if (verb === "allin") return allInAmount(view) < price(view, seat) ? { code: "stack_too_short" } : null;
  if (verb === "compare") return tooDear(price(view, seat));
  if (verb === "call") return null;
  const [lowest] = higherChips(view);
  return lowest === undefined ? { code: "no_such_chip" } : tooDear(price(view, seat, lowest * view.base));
}
