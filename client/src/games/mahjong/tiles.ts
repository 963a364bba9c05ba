/** What every Mahjong shares. A tile is a number and m (万), p (筒) or s (条). */
import { catalogue, type Language } from "../../text/language";

export type Tile = string;
export type Suit = "m" | "p" | "s";

export const SUITS: Suit[] = ["m", "p", "s"];
export const KINDS: Tile[] = SUITS.flatMap((suit) => [..."123456789"].map((number) => number + suit));
export const COPIES = 4;

export const suitOf = (tile: Tile) => tile.charAt(1) as Suit;
export const numberOf = (tile: Tile): number => Number(tile.charAt(0));
export const countOf = (tile: Tile, tiles: readonly Tile[]): number =>
  tiles.filter((one) => one === tile).length;

export const inOrder = (tiles: readonly Tile[]): Tile[] =>
  [...tiles].sort((a, b) => KINDS.indexOf(a) - KINDS.indexOf(b));

/** A tile that is not there is passed over. */
export function without(tiles: readonly Tile[], gone: readonly Tile[]): Tile[] {
  const left = [...tiles];
  for (const tile of gone) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return left;
}

const namesIn = (suits: Record<Suit, string>, name: (number: number, suit: string) => string) =>
  KINDS.reduce<Record<string, string>>(
    (names, tile) => Object.assign(names, { [tile]: name(numberOf(tile), suits[suitOf(tile)]) }),
    { ...suits },
  );

/** Of each tile and each suit. */
export const NAMES: Record<Language, Record<string, string>> = {
  "zh-CN": namesIn(
    { m: "万", p: "筒", s: "条" },
    (number, suit) => "一二三四五六七八九".charAt(number - 1) + suit,
  ),
  en: namesIn({ m: "characters", p: "dots", s: "bamboo" }, (number, suit) => `${number} ${suit}`),
};

const names = catalogue(NAMES["zh-CN"], NAMES.en);

export const nameOf = (tileOrSuit: string): string => names()[tileOrSuit] ?? tileOrSuit;
