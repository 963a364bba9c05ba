/** The page's copy of a table, as pure functions of what the hall has said. It knows no game. */
import type { ComponentChildren } from "preact";
import type {
  Act,
  Dealt,
  Ended,
  Moved,
  Presence,
  Standing,
  Stay,
  Switches,
  Table,
  Trust,
  Turn,
} from "./wire.gen";

export type Switch = Trust | Standing | Stay;

export interface Clock {
  seat: number;
  prompt: number;
  /** On the scale of `performance.now()`. */
  deadline: number;
}

export interface TableState<View = unknown, Event = unknown>
  extends Omit<Table, "view" | "turns" | "next_in_ms"> {
  /** The number of the last notice heard. */
  n: number;
  /** The last whole view. The game folds `events` into it. */
  view: View | null;
  /** That view is the deal, and came while the page watched. One that came after a reconnection is not. */
  sawDeal?: boolean;
  events: Event[];
  clocks: Clock[];
  /** The player's action that the hall has not answered yet. */
  unanswered: Act | null;
  /** Likewise, their actions that need no turn. */
  asides: Act[];
  /** Likewise, their switches. These show as set already. */
  switches?: Switch[];
  /** When the table deals again by itself, on the scale of `performance.now()`. */
  nextAt: number | null;
  /** How the hand before this one ended, if this page saw it. */
  previous: TableState<View, Event> | null;
  /** What each seat won, at the end of a replay, which has no result sheet. */
  nets?: readonly number[];
  /** What the result sheet offers, at a table that is not the hall's. */
  choices?: ComponentChildren;
}

const clocksOf = (turns: Turn[], now: number): Clock[] =>
  turns.map(([seat, prompt, leftMs]) => ({ seat, prompt, deadline: now + leftMs }));

const deadlineOf = (leftMs: number | null | undefined, now: number) =>
  typeof leftMs === "number" ? now + leftMs : null;

/** `before` is the table that the page was showing, if any. */
export function openTable(notice: Table, before: TableState | null, now: number): TableState {
  const { turns, next_in_ms, ...table } = notice;
  const sameHand = before?.hand === table.hand ? before : null;
  const goingOn = table.sheet ? null : sameHand;
  const finished = before?.id === table.id && before.sheet ? { ...before, previous: null } : null;
  const lasts = ({ t }: Switch) => (t === "stay" ? before?.id === table.id : goingOn !== null);
  return switched({
    ...table,
    n: 0,
    events: [],
    clocks: clocksOf(turns, now),
    unanswered: goingOn?.unanswered ?? null,
    asides: goingOn?.asides ?? [],
    nextAt: deadlineOf(next_in_ms, now),
    previous: sameHand ? sameHand.previous : finished,
    switches: before?.switches?.filter(lasts),
  });
}

/** Lays the unanswered switches over what the hall has said. */
export const switched = (table: TableState): TableState => (table.switches ?? []).reduce(withSwitch, table);

function withSwitch(table: TableState, { t, on }: Switch): TableState {
  if (t === "standing") return { ...table, standing: on };
  if (t === "stay") return { ...table, leaving: !on };
  const sitters = table.sitters.map((who, at) => (at === table.seat ? { ...who, trustee: on } : who));
  return { ...table, sitters };
}

/** The hall has taken or refused the action or the switch with this id. */
export const answered = (table: TableState, id: number | null | undefined): TableState => ({
  ...table,
  unanswered: table.unanswered?.id === id ? null : table.unanswered,
  asides: table.asides.filter((aside) => aside.id !== id),
  switches: table.switches?.filter((one) => one.id !== id),
});

export function follow(
  table: TableState,
  notice: Dealt | Moved | Presence | Switches | Ended,
  now: number,
): TableState {
  const next = { ...table, n: notice.n };
  switch (notice.t) {
    case "dealt":
      return {
        ...next,
        view: notice.view,
        nonces: notice.nonces,
        sawDeal: true,
        banks: notice.banks,
        events: [],
        clocks: clocksOf(notice.turns, now),
      };
    case "moved":
      return {
        ...answered(next, notice.ack),
        events: [...table.events, ...notice.events],
        banks: notice.banks,
        clocks: clocksOf(notice.turns, now),
      };
    case "presence": {
      const { seat, away, trustee } = notice;
      return {
        ...next,
        sitters: table.sitters.map((who, at) => (at === seat ? { ...who, away, trustee } : who)),
      };
    }
    case "switches":
      return { ...next, standing: notice.standing, leaving: notice.leaving };
    case "ended": {
      const nextAt = deadlineOf(notice.next_in_ms, now);
      const { sheet, opening, unmasked } = notice;
      const sitters = table.sitters.map((sitter, seat) => ({ ...sitter, ...unmasked?.[seat] }));
      const switches = table.switches?.filter(({ t }) => t === "stay");
      return { ...next, sheet, opening, sitters, nextAt, switches, clocks: [], unanswered: null, asides: [] };
    }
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

/** What a table has that no socket feeds, as in a replay. */
export const IDLE = {
  t: "table" as const,
  header: "",
  clocks: [],
  unanswered: null,
  asides: [],
  nextAt: null,
  previous: null,
  sheet: null,
};
