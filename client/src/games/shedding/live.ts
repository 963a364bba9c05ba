import { useMemo } from "preact/hooks";
import { anticipated, type TableState } from "../../net/table";
import type { SheddingView } from "./history";

/** The view as it stands, with the player's unanswered action shown as done. */
export function useLiveView<View, Event>(
  table: TableState<View, Event>,
  advance: (view: View, event: Event) => View,
  /** What the hall will say if it accepts the action. */
  eventOf: (view: View, action: string) => Event,
): View | null {
  const { view: first, events } = table;
  const action = anticipated(table);
  const told = useMemo(() => first && events.reduce(advance, first), [first, events, advance]);
  return useMemo(
    () => (told && action ? advance(told, eventOf(told, action)) : told),
    [told, action, advance, eventOf],
  );
}

export function playedEvent(view: SheddingView, action: string) {
  const [played = "", stands] = action.split(" = ");
  return { e: "played" as const, seat: view.seat ?? 0, cards: played.split(" ").slice(1), stands };
}
