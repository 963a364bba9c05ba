/** The page's copy of a game. The hall lists the legal moves, so no rule is repeated here. */
import { anticipated, type TableState } from "../../net/table";
import { afterOffer } from "../boardgame/view";
import type { GameEvent, XiangqiView } from "./types.gen";

export type XiangqiTable = TableState<XiangqiView, GameEvent>;

export function advance(view: XiangqiView, event: GameEvent): XiangqiView {
  switch (event.e) {
    case "stepped": {
      const { ply, fen, choices, offer, caution } = event;
      return { ...view, plies: [...view.plies, ply], fen, choices, offer, caution };
    }
    case "retracted": {
      const { kept, fen, choices, caution } = event;
      return { ...view, plies: view.plies.slice(0, kept), fen, choices, offer: null, caution };
    }
    case "concluded":
      return { ...afterOffer(view, event), choices: "", caution: null };
    default:
      return afterOffer(view, event);
  }
}

export const turnIn = (fen: string): number => (fen.includes(" b ") ? 1 : 0);

/** The moves made, with the player's own that the hall has not answered yet. */
export function movesShown(table: XiangqiTable, view: XiangqiView): string[] {
  const hoped = anticipated(table)?.match(/^move (\w{4})$/)?.[1];
  return [...view.plies.map(({ move }) => move), ...(hoped ? [hoped] : [])];
}

export interface Man {
  /** Where it began, which tells it from its fellows. */
  id: string;
  letter: string;
  /** Such as h2. */
  point: string;
  taken: boolean;
}

export const FILES = "abcdefghi";

export function menAfter(fen: string, moves: readonly string[]): Man[] {
  const rows = (fen.split(" ")[0] ?? "").replace(/\d/g, (gap) => ".".repeat(Number(gap))).split("/");
  const men = rows.flatMap((row, down) =>
    [...row].flatMap((letter, file) => {
      const point = `${FILES[file]}${9 - down}`;
      return letter === "." ? [] : [{ id: point, letter, point, taken: false }];
    }),
  );
  for (const move of moves) {
    for (const man of men.filter(({ taken }) => !taken)) {
      if (man.point === move.slice(2)) man.taken = true;
      else if (man.point === move.slice(0, 2)) man.point = move.slice(2);
    }
  }
  return men;
}
