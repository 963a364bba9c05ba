/** What some cards can be played as, and what beats what. `level` is always the rank being played. */
import type { Card } from "../cards";
import { LEVELS } from "../two-decks/cards";
import type { Laid } from "./types.gen";

export type Kind = NonNullable<Laid["kind"]>;

export interface Play {
  kind: Kind;
  /** The rank by which it is compared. */
  top: string;
  size: number;
}

/** A play, and the rank or card that each of its places wants. */
export interface Shape extends Play {
  wants: string[];
}

const RANKS = `${LEVELS}BR`;
const LADDER = `A${LEVELS}`;
const SETS: Kind[] = ["single", "pair", "triple"];
const RUN_KINDS = ["straight", "tube", "plate", "flush"];

export const wildOf = (level: string): Card => `${level}h`;
export const isJoker = (name: string) => name === "B" || name === "R";
export const power = (rank: string, level: string): number =>
  rank === level ? 13 : RANKS.indexOf(rank) + Number(isJoker(rank));

/** Its place among the bombs, from 1 for four of a kind. 0 for any other play. */
export function blast({ kind, size }: Play): number {
  if (kind === "bomb") return size <= 5 ? size - 3 : size - 2;
  return kind === "flush" ? 3 : kind === "jokers" ? 9 : 0;
}

export const height = ({ kind, top }: Play, level: string): number =>
  RUN_KINDS.includes(kind) ? RANKS.indexOf(top) : power(top, level);

export function beats(play: Play, other: Play | null, level: string): boolean {
  if (!other) return true;
  if (blast(play) !== blast(other)) return blast(play) > blast(other);
  return play.kind === other.kind && height(play, level) > height(other, level);
}

const times = (rank: string, copies: number): string[] => Array(copies).fill(rank);
const shape = (kind: Kind, top: string, wants: string[]): Shape => ({ kind, top, size: wants.length, wants });

function runs(kind: Kind, length: number, copies: number, suit = ""): Shape[] {
  return [...LADDER.slice(length - 1)].map((top, low) =>
    shape(
      kind,
      top,
      [...LADDER.slice(low, low + length)].flatMap((rank) => times(rank + suit, copies)),
    ),
  );
}

/** Every play of the game. */
export const SHAPES: Shape[] = [
  ...[...RANKS].flatMap((rank) =>
    Array.from({ length: isJoker(rank) ? 2 : 10 }, (_, more) =>
      shape(SETS[more] ?? "bomb", rank, times(rank, more + 1)),
    ),
  ),
  ...[...LEVELS].flatMap((three) =>
    [...RANKS.replace(three, "")].map((two) => shape("full_house", three, [...times(three, 3), two, two])),
  ),
  ...runs("straight", 5, 1),
  ...runs("tube", 3, 2),
  ...runs("plate", 2, 3),
  ...[..."shcd"].flatMap((suit) => runs("flush", 5, 1, suit)),
  shape("jokers", "R", [..."RRBB"]),
];

/** The first of the cards that fit each place, with wild ones for the rest. Null if they do not reach. */
export function fill<T>(
  form: Shape,
  from: readonly T[],
  level: string,
  cardOf: (one: T) => Card,
): T[] | null {
  const left = [...from];
  const wild = wildOf(level);
  const taken: T[] = [];
  for (const want of form.wants) {
    let at = left.findIndex((one) => cardOf(one) !== wild && cardOf(one).startsWith(want));
    if (at < 0 && !isJoker(want)) at = left.findIndex((one) => cardOf(one) === wild);
    if (at < 0) return null;
    taken.push(...left.splice(at, 1));
  }
  // Wild cards alone are the level's rank.
  return form.top !== level && taken.every((one) => cardOf(one) === wild) ? null : taken;
}

export interface Reading extends Play {
  /** Each wild card in the place that it fills. */
  cards: Card[];
}

/** Every play that the cards make, strongest first. */
export function readings(cards: readonly Card[], level: string): Reading[] {
  const found = new Map<string, Reading>();
  for (const form of SHAPES) {
    const { kind, top, size } = form;
    const placed = size === cards.length && fill(form, cards, level, String);
    if (placed) found.set(kind + top, { kind, top, size, cards: placed });
  }
  return [...found.values()].sort(
    (a, b) => blast(b) - blast(a) || height(b, level) - height(a, level) || (a.kind < b.kind ? 1 : -1),
  );
}
