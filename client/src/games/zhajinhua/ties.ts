/** Who lost with an equal hand, as far as the viewer can tell from the hands that they may know. */
import { liveSeats } from "./betting";
import { strength } from "./ranking";
import type { ZhajinhuaView } from "./types.gen";

export interface Tie {
  rule: "duel" | "allIn";
  loser: number;
}

export function lostTies(view: ZhajinhuaView): Tie[] {
  const [winner = -1] = view.winners;
  const duels = view.moves.flatMap((move): Tie[] =>
    move.e === "compared" && areEqual(view, move.seat, move.rival)
      ? [{ rule: "duel", loser: move.loser }]
      : [],
  );
  const allIns = liveSeats(view)
    .filter((seat) => !view.winners.includes(seat) && areEqual(view, seat, winner))
    .map((loser): Tie => ({ rule: "allIn", loser }));
  return [...duels, ...allIns];
}

function areEqual({ hands }: ZhajinhuaView, seat: number, other: number): boolean {
  const [one, another] = [hands[seat] ?? [], hands[other] ?? []];
  return one.length > 0 && another.length > 0 && strength(one) === strength(another);
}
