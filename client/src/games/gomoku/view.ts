/** The page's copy of a game. The hall names the forbidden points and the five, so no rule is repeated here. */
import { anticipated, type TableState } from "../../net/table";
import { afterOffer } from "../boardgame/view";
import type { GameEvent, GomokuView } from "./types.gen";

export type GomokuTable = TableState<GomokuView, GameEvent>;

export const BLACK = 0;
export const WHITE = 1;
/** The stones on the board when Swap2 offers the colours. */
export const FIRST_CHOICE = 3;
export const SECOND_CHOICE = 5;

export function advance(view: GomokuView, event: GameEvent): GomokuView {
  switch (event.e) {
    case "placed": {
      const { point, forbidden, five, offer } = event;
      return { ...view, stones: [...view.stones, point], forbidden, five, offer };
    }
    case "chose":
      return { ...view, black: event.black, fixed: view.stones.length, offer: event.offer };
    case "retracted":
      return { ...view, stones: view.stones.slice(0, event.kept), forbidden: event.forbidden, offer: null };
    case "concluded":
      return { ...afterOffer(view, event), forbidden: [] };
    default:
      return afterOffer(view, event);
  }
}

/** The stones, with the player's own that the hall has not answered yet. */
export function stonesShown(table: GomokuTable, view: GomokuView): string[] {
  const hoped = anticipated(table)?.match(/^move (\w+)$/)?.[1];
  return hoped && !view.stones.includes(hoped) ? [...view.stones, hoped] : view.stones;
}

/** Null until Swap2's choice. */
export const colourOf = ({ black }: GomokuView, seat: number): number | null =>
  black === null ? null : seat === black ? BLACK : WHITE;

export const mayChoose = ({ black, stones }: GomokuView): boolean =>
  black === null && (stones.length === FIRST_CHOICE || stones.length === SECOND_CHOICE);

export const mustChoose = ({ black, stones }: GomokuView): boolean =>
  black === null && stones.length === SECOND_CHOICE;

export const canUndo = (view: GomokuView, seat: number): boolean =>
  view.stones.some((_, ply) => ply >= view.fixed && ply % 2 === colourOf(view, seat));
