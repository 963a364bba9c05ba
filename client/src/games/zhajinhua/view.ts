/** Folds the hall's events into a view. */
import type { TableState } from "../../net/table";
import { allInAmount, bettorAt, callAmount, price } from "./betting";
import type { Bettor, GameEvent, Paid, ZhajinhuaView } from "./types.gen";

export type State = TableState<ZhajinhuaView, GameEvent>;
export type Move = ZhajinhuaView["moves"][number];

export function advance(view: ZhajinhuaView, event: GameEvent): ZhajinhuaView {
  switch (event.e) {
    case "paid": {
      const { seat, amount, unit } = event;
      const { left, paid } = bettorAt(view, seat);
      const allIn = event.bet === "allin";
      const after = moved(view, event, seat, { left: left - amount, paid: paid + amount, all_in: allIn });
      return { ...after, unit, all_in: allIn ? amount : view.all_in };
    }
    case "looked":
      return moved(view, event, event.seat, { looked: true });
    case "folded":
      return moved(view, event, event.seat, { status: "folded" });
    case "compared":
      return moved(view, event, event.loser, { status: "beaten" });
    case "round":
      return { ...view, round: event.round };
    case "shown":
      return { ...view, hands: view.hands.map((cards, seat) => (seat === event.seat ? event.cards : cards)) };
    case "won":
      return { ...view, winners: event.seats };
  }
}

function moved(view: ZhajinhuaView, move: Move, seat: number, changes: Partial<Bettor>): ZhajinhuaView {
  const bettors = view.bettors.map((bettor, at) => (at === seat ? { ...bettor, ...changes } : bettor));
  return { ...view, bettors, moves: [...view.moves, move] };
}

export const toldView = ({ view, events }: State): ZhajinhuaView | null =>
  view && events.reduce(advance, view);

/** The first thing that the hall will say if it accepts the seat's action. */
export function foreseen(view: ZhajinhuaView, seat: number, action: string): Move {
  const [verb, chip] = action.split(" ");
  if (verb === "look") return { e: "looked", seat };
  if (verb === "fold") return { e: "folded", seat };
  const unit = verb === "raise" ? Number(chip) * view.base : view.unit;
  const fixed = verb === "call" ? callAmount(view, seat) : price(view, seat, unit);
  return {
    e: "paid",
    seat,
    bet: verb as Paid["bet"],
    amount: verb === "allin" ? allInAmount(view) : fixed,
    unit,
  };
}

/** A seat's state, as the table names it. */
export function stateOf(view: ZhajinhuaView, seat: number) {
  const { status, all_in, looked } = bettorAt(view, seat);
  if (view.winners.includes(seat)) return "won";
  if (status === "folded" || status === "beaten") return status;
  if (all_in) return "allIn";
  return looked ? "looked" : "blind";
}
