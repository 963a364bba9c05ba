import type { Card } from "../cards";

export interface Play {
  kind: string;
  /** How many ranks the body has. */
  length: number;
  /** The highest of them. */
  top: number;
}

export interface Refusal {
  code: string;
  params: Record<string, number | string>;
}

/** The rules, bound to one hand and the play to beat. The server alone judges; this only guides the fingers. */
export interface Rulebook {
  judge(cards: readonly Card[]): Play | Refusal;
  /** With wild cards: each way to play exactly these, as its action and the cards that it shows. */
  readings?(cards: readonly Card[]): { play: Play; action: string; shown: Card[] }[];
  /** Sensible plays, weakest first. Empty only when nothing beats. */
  hints(): Card[][];
  /** Whether nothing beats. Quicker than asking for the hints. */
  stuck(): boolean;
  /** Does a little of the work on the hints, and says whether any is left. */
  prepareHint(): boolean;
  /** The refusal that a pass would get, if any. */
  againstPassing: string | null;
  leading: boolean;
}

export function isRefusal(verdict: Play | Refusal): verdict is Refusal {
  return "code" in verdict;
}

/** The play alone, without whatever else was worked out with it. */
export function plain({ kind, length, top }: Play): Play {
  return { kind, length, top };
}

export function bottomOf(play: Play): number {
  return play.top - play.length + 1;
}

const blastOf = (play: Play) => ["soft_bomb", "bomb", "wild_bomb", "rocket"].indexOf(play.kind);

export function isBomb(play: Play): boolean {
  return blastOf(play) >= 0;
}

export function matches(play: Play, other: Play): boolean {
  return play.kind === other.kind && play.length === other.length;
}

export function beats(play: Play, other: Play): boolean {
  return matches(play, other) ? play.top > other.top : blastOf(play) > blastOf(other);
}

/** Why a play that does not beat the other does not. */
export function fallsShort(play: Play, toBeat: Play): Refusal {
  if (matches(play, toBeat) || isBomb(play)) return { code: "too_low", params: {} };
  return { code: "wrong_kind", params: { kind: toBeat.kind, length: toBeat.length } };
}
