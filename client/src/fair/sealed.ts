/** The sealed deck of docs/players/fairness.md. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Opening } from "../net/wire.gen";
import { hash } from "./shuffle";

const SALT_DIGITS = 32;
const HASH_DIGITS = 64;

const leaf = (salt: string, value: number) => hash(hexToBytes(`00${salt}`), Uint8Array.of(value >> 8, value));

/** The root that an opening leads to. Null if it shows a card or a place twice, or does not fill the tree. */
export function rootOf({ cards = [], hashes = [] }: Opening, size: number): string | null {
  const inDeck = (number: number) => Number.isInteger(number) && number >= 0 && number < size;
  const leaves = new Map<number, Uint8Array>();
  for (const [card, place, placeSalt, cardSalt] of cards) {
    if (![card, place].every(inDeck) || [placeSalt, cardSalt].some((salt) => salt.length !== SALT_DIGITS))
      return null;
    leaves.set(place, leaf(placeSalt, card)).set(size + card, leaf(cardSalt, place));
  }
  if (leaves.size !== 2 * cards.length || hashes.some((one) => one.length !== HASH_DIGITS)) return null;
  const opened = [...leaves.keys()];
  let used = 0;
  const node = (start: number, end: number): Uint8Array => {
    if (!opened.some((at) => start <= at && at < end)) return hexToBytes(hashes[used++] ?? "");
    if (end - start === 1) return leaves.get(start) as Uint8Array;
    const middle = (start + end) >> 1;
    return hash(Uint8Array.of(1), node(start, middle), node(middle, end));
  };
  const root = bytesToHex(node(0, 2 * size));
  return used === hashes.length ? root : null;
}
