/** Which sets of cards are plays, and what they beat. */

import { type Body, bodies } from "../shedding/grouping";
import {
  beats,
  bottomOf,
  fallsShort,
  isRefusal,
  matches,
  type Play,
  type Refusal,
} from "../shedding/rulebook";
import {
  ACE,
  BIG_JOKER,
  body,
  count,
  hasBothJokers,
  minus,
  NOTHING,
  plus,
  type Reading,
  selections,
  size,
  type Tally,
  tops,
} from "../shedding/tally";

export interface Shape extends Body {
  /** The extras, for each rank in the body. */
  singles: number;
  pairs: number;
}

function shape(kind: string, width: number, rest: Partial<Shape> = {}): Shape {
  return { kind, width, shortest: 1, longest: 1, singles: 0, pairs: 0, ...rest };
}

export const RUNS = [
  shape("straight", 1, { shortest: 5, longest: 12 }),
  shape("pair_run", 2, { shortest: 3, longest: 10 }),
];

export const SHAPES = [
  shape("single", 1),
  shape("pair", 2),
  shape("triple", 3),
  shape("triple_single", 3, { singles: 1 }),
  shape("triple_pair", 3, { pairs: 1 }),
  ...RUNS,
  shape("plane", 3, { shortest: 2, longest: 6 }),
  shape("plane_singles", 3, { shortest: 2, longest: 5, singles: 1 }),
  shape("plane_pairs", 3, { shortest: 2, longest: 4, pairs: 1 }),
  shape("four_singles", 4, { singles: 2 }),
  shape("four_pairs", 4, { pairs: 2 }),
  shape("bomb", 4),
];

export const ROCKET: Reading = {
  kind: "rocket",
  length: 1,
  top: BIG_JOKER,
  cards: body(1, 2, BIG_JOKER),
  extras: NOTHING,
};

/** The play that the cards make, when they lead or when they follow. */
export function judge(cards: Tally, toBeat: Play | null, strict: boolean): Reading | Refusal {
  const loosely = readings(cards);
  const allowed = loosely.filter((play) => !(strict && strictFault(play)));
  const made = allowed.find((play) => !toBeat || beats(play, toBeat));
  if (made) return made;
  const meant = loosely.find((play) => toBeat && matches(play, toBeat)) ?? allowed[0] ?? loosely[0];
  const fault = meant && strict && strictFault(meant);
  if (fault || !meant || !toBeat) return { code: fault || "no_such_play", params: {} };
  return fallsShort(meant, toBeat);
}

/** Every set of the hand's cards that may be played, as the play that the table would take it for. */
export function options(hand: Tally, toBeat: Play | null, strict: boolean): Reading[] {
  const candidates = hasBothJokers(hand) ? [ROCKET.cards] : [];
  for (const one of SHAPES) {
    if (toBeat && one.kind !== toBeat.kind && one.kind !== "bomb") continue;
    for (const core of bodies(hand, one)) {
      for (const extras of extrasFor(minus(hand, core), one, size(core) / one.width)) {
        candidates.push(plus(core, extras));
      }
    }
  }
  return candidates
    .map((cards) => judge(cards, toBeat, strict))
    .filter((verdict): verdict is Reading => !isRefusal(verdict));
}

function extrasFor(spare: Tally, { singles, pairs }: Shape, length: number): Tally[] {
  if (pairs === 0) return selections(spare, singles * length);
  const sparePairs = spare.map((copies) => Math.floor(copies / 2));
  return selections(sparePairs, pairs * length).map((chosen) => plus(chosen, chosen));
}

/** Every play that the cards can be with loose extras, the one that they lead as first. */
function readings(cards: Tally): Reading[] {
  const total = size(cards);
  const found = total === 2 && hasBothJokers(cards) ? [ROCKET] : [];
  for (const { kind, width, shortest, longest, singles, pairs } of SHAPES) {
    const length = total / (width + singles + 2 * pairs);
    if (!Number.isInteger(length) || length < shortest || length > longest) continue;
    for (const top of tops(cards, width, length).reverse()) {
      const extras = minus(cards, body(width, length, top));
      const unpaired = pairs > 0 && extras.some((copies) => copies % 2 === 1);
      if (unpaired || (kind === "triple_single" && count(extras, top) > 0)) continue;
      found.push({ kind, length, top, cards, extras });
    }
  }
  return found;
}

/** The competition rule that the play's extras break, if any. */
function strictFault(play: Reading): string | null {
  const { extras, top } = play;
  if (size(extras.slice(bottomOf(play), top + 1)) > 0) return "extra_shares_rank";
  if (hasBothJokers(extras)) return "extra_both_jokers";
  if (extras.includes(4)) return "extra_four";
  const beside = [bottomOf(play) - 1, top + 1];
  return beside.some((rank) => rank <= ACE && count(extras, rank) === 3) ? "extra_lengthens_run" : null;
}
