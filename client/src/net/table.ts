/** The page's copy of a table, as pure functions of what the hall has said. It knows no game. */
import type { Act, Dealt, Ended, Moved, Presence, Table, Turn } from "./wire.gen";

export interface Clock {
  seat: number;
  prompt: number;
  /** On the scale of `performance.now()`. */
  deadline: number;
}

export interface TableState<View = unknown, Event = unknown> extends Omit<Table, "view" | "turns"> {
  /** The number of the last notice heard. */
  n: number;
  /** The last whole view. The game folds `events` into it. */
  view: View | null;
  events: Event[];
  clocks: Clock[];
  /** The player's action that the hall has not answered yet. */
  unanswered: Act | null;
}

const clocksOf = (turns: Turn[], now: number): Clock[] =>
  turns.map(([seat, prompt, leftMs]) => ({ seat, prompt, deadline: now + leftMs }));

export function openTable({ turns, ...table }: Table, unanswered: Act | null, now: number): TableState {
  return {
    ...table,
    n: 0,
    events: [],
    clocks: clocksOf(turns, now),
    unanswered: unanswered?.hand === table.hand && !table.sheet ? unanswered : null,
  };
}

export function follow(table: TableState, notice: Dealt | Moved | Presence | Ended, now: number): TableState {
  const next = { ...table, n: notice.n };
  switch (notice.t) {
    case "dealt":
      return { ...next, view: notice.view, events: [], clocks: clocksOf(notice.turns, now) };
    case "moved":
      return {
        ...next,
        events: [...table.events, ...notice.events],
        clocks: clocksOf(notice.turns, now),
        unanswered: notice.ack === table.unanswered?.id ? null : table.unanswered,
      };
    case "presence": {
      const { seat, away, trustee } = notice;
      return {
        ...next,
        sitters: table.sitters.map((who, at) => (at === seat ? { ...who, away, trustee } : who)),
      };
    }
    case "ended":
      return { ...next, sheet: notice.sheet, clocks: [], unanswered: null };
  }
}

const isAnswered = (table: TableState, clock: Clock) =>
  clock.seat === table.seat && clock.prompt === table.unanswered?.prompt;

/** The seat's running clock. The player's own stops as they tap, before the hall has heard. */
export function clockOf(table: TableState, seat: number | null): Clock | undefined {
  return table.clocks.find((clock) => clock.seat === seat && !isAnswered(table, clock));
}

/** The action to show as done already: one that was sent for a prompt which is still open. */
export function anticipated(table: TableState): string | undefined {
  return table.clocks.some((clock) => isAnswered(table, clock)) ? table.unanswered?.action : undefined;
}

export const inTrust = (table: TableState): boolean =>
  table.seat !== null && !table.sheet && table.sitters[table.seat]?.trustee === true;
