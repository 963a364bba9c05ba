/** A game with its variations, and the move that is being looked at. */
import type { Branch } from "../../practice/types.gen";

export const OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
export const ROOT = -1;
const DELETED = -2;

export interface Variations {
  start: string;
  comment: string;
  branches: Branch[];
  at: number;
}

export const startingAt = (start: string): Variations => ({ start, comment: "", branches: [], at: ROOT });

export function lineTo({ branches, at }: Variations): Branch[] {
  const line: Branch[] = [];
  for (let branch = branches[at]; branch; branch = branches[branch.parent]) line.unshift(branch);
  return line;
}

/** The places of the moves that answer this one, the main one first. */
export const answersTo = ({ branches, at }: Variations): number[] =>
  branches.flatMap(({ parent }, place) => (parent === at ? [place] : []));

export function withMove(tree: Variations, move: string, name: string): Variations {
  const known = answersTo(tree).find((place) => tree.branches[place]?.move === move);
  if (known !== undefined) return { ...tree, at: known };
  return { ...tree, branches: [...tree.branches, { parent: tree.at, move, name }], at: tree.branches.length };
}

export const back = (tree: Variations): Variations => ({
  ...tree,
  at: tree.branches[tree.at]?.parent ?? ROOT,
});
export const next = (tree: Variations): Variations => ({ ...tree, at: answersTo(tree)[0] ?? tree.at });

export function last(tree: Variations): Variations {
  return { ...tree, at: tree.branches.reduce((now, { parent }, at) => (parent === now ? at : now), tree.at) };
}

/** With all that follows it. */
export function withoutMove(tree: Variations): Variations {
  const branches = tree.branches.map((one, place) => (place === tree.at ? { ...one, parent: DELETED } : one));
  return { ...back(tree), branches };
}
