/** Turns what happens at a table into cues, each once. It knows no game: a game brings a `Script`. */
import { anticipated, type TableState } from "../net/table";
import type { Effect } from "../sound/effects";

export type Moment =
  | { kind: "splash" | "sword" | "geese" | "blossom" | "stroke"; title: string }
  | { kind: "gilding" }
  /** From the deck, if from no seat. */
  | { kind: "cards" | "coins"; from?: number; to: number };

export interface Cue {
  sound?: Effect;
  /** Said aloud in the voice of `seat`. It is one of the game's lines in tools/voices/lines.json. */
  call?: string;
  seat?: number;
  moment?: Moment;
}

export interface Happening {
  e: string;
  seat?: number;
}

export interface Script<View, Event> {
  advance(view: View, event: Event): View;
  /** The first thing that the hall will say if it accepts the player's action. Without it, the cue waits for the hall. */
  foresee?(view: View, action: string): Event;
  deal(view: View): Cue[];
  /** `view` is the one after the event. */
  event(event: Event, view: View): Cue[];
  /** Given what each seat won or lost. */
  ending?(net: number[]): Cue[];
}

/** More events than this at once are a jump, not a move, and pass in silence. */
const MOST_AT_ONCE = 12;

/** Gives a function that is shown each state of one hand's table, and answers with what is new in it. */
export function cueTracker<View, Event extends Happening>(script: Script<View, Event>) {
  let last: TableState<View, Event> | undefined;
  /** The player's own actions, cued as they tapped, which must not be cued again when the hall agrees. */
  let early: { id: number; event: Event }[] = [];

  function told(table: TableState<View, Event>, first: View, heard: number): [Cue[], View] {
    const cues: Cue[] = [];
    let view = first;
    table.events.forEach((event, index) => {
      view = script.advance(view, event);
      if (index < heard) return;
      const echo = early.find((own) => own.event.e === event.e && own.event.seat === event.seat);
      if (echo) early = early.filter((own) => own !== echo);
      else cues.push(...script.event(event, view));
    });
    return [cues, view];
  }

  function hoped(table: TableState<View, Event>, view: View): Cue[] {
    const open = [...table.asides, ...(table.unanswered && anticipated(table) ? [table.unanswered] : [])];
    early = early.filter((own) => open.some(({ id }) => id === own.id));
    return open
      .filter(({ id }) => id !== last?.unanswered?.id && !last?.asides.some((aside) => aside.id === id))
      .flatMap(({ id, action }) => {
        const event = script.foresee?.(view, action);
        if (!event) return [];
        early.push({ id, event });
        return script.event(event, script.advance(view, event));
      });
  }

  function ending({ sheet, seat }: TableState<View, Event>): Cue[] {
    if (!sheet || sheet.void || sheet.reason === "aborted" || !sheet.places.includes(1)) return [];
    const own: Cue =
      sheet.places[seat ?? -1] === 1 ? { sound: "win", moment: { kind: "gilding" } } : { sound: "loss" };
    return [...(script.ending?.(sheet.net) ?? []), ...(seat === null ? [] : [own])];
  }

  return (table: TableState<View, Event>): Cue[] => {
    const { view: first, events } = table;
    if (first === null) return [];
    const before = last?.view === first ? last : undefined;
    const following = before && events.length - before.events.length <= MOST_AT_ONCE;
    const [moves, view] = told(table, first, following ? before.events.length : events.length);
    const cues = [
      ...(!before && table.sawDeal ? script.deal(first) : []),
      ...moves,
      ...hoped(table, view),
      ...(following && !before.sheet ? ending(table) : []),
    ];
    last = table;
    return cues;
  };
}
