/** What a wait is worth by its tiles alone, for the player to weigh a discard by. */
import { type Meld, type Reading, readings, tilesOf, waits } from "../mahjong/sets";
import { COPIES, countOf, numberOf, suitOf, type Tile } from "../mahjong/tiles";
import type { Options, SichuanView } from "./types.gen";
import { unseen } from "./view";

function timesOf(reading: Reading, melds: Meld[], { terminals, concealed }: Options): number {
  const groups = [...reading, ...melds.map(tilesOf)];
  const tiles = groups.flat();
  const isEnd = (tile: Tile) => numberOf(tile) % 8 === 1;
  const allPungs = reading.length < 7 && groups.every(([first, second]) => first === second);
  const patterns: [holds: boolean | undefined, times: number][] = [
    [allPungs, 2],
    [melds.length === 4, 2],
    [reading.length === 7, 4],
    [new Set(tiles.map(suitOf)).size === 1, 4],
    [terminals && groups.every((group) => group.some(isEnd)), 4],
    [terminals && allPungs && tiles.every((tile) => numberOf(tile) % 3 === 2), 4],
    [concealed && melds.every(({ kind }) => kind === "hidden"), 2],
    [concealed && !tiles.some(isEnd), 2],
  ];
  const roots = [...new Set(tiles)].filter((tile) => countOf(tile, tiles) === COPIES).length;
  return patterns.reduce((product, [holds, times]) => (holds ? product * times : product), 2 ** roots);
}

export interface Wait {
  tile: Tile;
  unseen: number;
  times: number;
}

/** Of the viewer, if it held these tiles. */
export function waitsOf(view: SichuanView, held: Tile[]): Wait[] {
  const melds = view.melds[view.seat ?? 0] ?? [];
  if (!view.void || held.length % 3 !== 1 || held.some((tile) => suitOf(tile) === view.void)) return [];
  return waits(held, melds).map((tile) => {
    const best = Math.max(
      ...readings([...held, tile]).map((reading) => timesOf(reading, melds, view.options)),
    );
    return { tile, unseen: unseen(view, tile), times: Math.min(best, view.options.cap ?? best) };
  });
}
