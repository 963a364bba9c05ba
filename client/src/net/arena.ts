import type { Arena as Listed, Welcome } from "./wire.gen";

const named = ([id, base, fee, min_gold, max_gold]: Listed) => ({ id, base, fee, min_gold, max_gold });

export type Arena = ReturnType<typeof named>;

export const arenasOf = (me: Welcome | null, game: string): Arena[] =>
  me?.games.find((listing) => listing.game === game)?.arenas.map(named) ?? [];

export const admits = (arena: Arena, gold: number): boolean =>
  arena.min_gold <= gold && gold <= (arena.max_gold ?? Infinity);
