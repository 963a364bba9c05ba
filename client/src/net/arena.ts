import type { Arena } from "./wire.gen";

export const admits = (arena: Arena, gold: number): boolean =>
  arena.min_gold <= gold && gold <= (arena.max_gold ?? Infinity);
