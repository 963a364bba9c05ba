import { COPIES, countOf, inOrder, KINDS, numberOf, type Tile, without } from "./tiles";

export interface Meld {
  kind: "pung" | "kong" | "hidden" | "added";
  tile: Tile;
  giver?: number | null;
}

/** The pair and the sets, or seven pairs. */
export type Reading = Tile[][];

export const tilesOf = ({ kind, tile }: Meld): Tile[] => Array(kind === "pung" ? 3 : 4).fill(tile);

/** There are none unless the tiles are a whole hand, less its declared sets. */
export function readings(concealed: readonly Tile[]): Reading[] {
  const tiles = inOrder(concealed);
  const pairs = [...new Set(tiles)].filter((tile) => countOf(tile, tiles) > 1).map((tile) => [tile, tile]);
  const found = pairs.flatMap((pair) => asSets(without(tiles, pair)).map((sets) => [pair, ...sets]));
  const isSevenPairs = tiles.length === 14 && tiles.every((tile, at) => tile === tiles[at ^ 1]);
  return isSevenPairs ? [...found, tiles.filter((_, at) => at % 2).map((tile) => [tile, tile])] : found;
}

function asSets(tiles: Tile[]): Reading[] {
  const [lowest] = tiles;
  if (!lowest) return [[]];
  const row = numberOf(lowest) <= 7 ? [KINDS.slice(KINDS.indexOf(lowest)).slice(0, 3)] : [];
  return [[lowest, lowest, lowest], ...row].flatMap((set) => {
    const rest = without(tiles, set);
    return rest.length === tiles.length - 3 ? asSets(rest).map((sets) => [set, ...sets]) : [];
  });
}

/** The tiles that would complete the hand, but for any of which it owns all four. */
export function waits(concealed: readonly Tile[], melds: readonly Meld[]): Tile[] {
  const owned = [...concealed, ...melds.flatMap(tilesOf)];
  // A tile with no neighbour in the hand completes nothing, and this runs under a player's finger.
  const isNear = (tile: Tile) =>
    concealed.some((one) => Math.abs(KINDS.indexOf(one) - KINDS.indexOf(tile)) < 2);
  return KINDS.filter(
    (tile) => countOf(tile, owned) < COPIES && isNear(tile) && readings([...concealed, tile]).length > 0,
  );
}
