/** The shuffle of docs/players/fairness.md, written again so that the page need not trust the hall's. */
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const WORD = 2 ** 32;

export const hash = (...parts: Uint8Array[]): Uint8Array => sha256(concatBytes(...parts));

function wordsOf(seed: Uint8Array): () => number {
  const counter = new DataView(new ArrayBuffer(4));
  let block = counter;
  let drawn = 0;
  return () => {
    if (drawn % 8 === 0) {
      counter.setUint32(0, drawn / 8);
      block = new DataView(hash(seed, new Uint8Array(counter.buffer)).slice().buffer);
    }
    return block.getUint32(4 * (drawn++ % 8));
  };
}

function below(bound: number, next: () => number): number {
  const word = next();
  return word < WORD - (WORD % bound) ? word % bound : below(bound, next);
}

function seedOf(header: string, secret: string, nonces: readonly (string | null)[]): Uint8Array {
  const shares = nonces.map((nonce) => hexToBytes(nonce === null ? "00" : `01${nonce}`));
  return hash(utf8ToBytes("kinghall deal 1"), hash(utf8ToBytes(header)), hexToBytes(secret), ...shares);
}

/** For whatever else a game leaves to chance. */
export function draws(...inputs: Parameters<typeof seedOf>): (bound: number) => number {
  const next = wordsOf(concatBytes(seedOf(...inputs), utf8ToBytes("draws")));
  return (bound) => below(bound, next);
}

/** The shuffled deck, and the seat drawn to go first. */
export function deal<T>(
  header: string,
  secret: string,
  nonces: readonly (string | null)[],
  deck: readonly T[],
): [T[], number] {
  const next = wordsOf(seedOf(header, secret, nonces));
  const cards = [...deck];
  for (let last = cards.length - 1; last > 0; last--) {
    const other = below(last + 1, next);
    [cards[last], cards[other]] = [cards[other] as T, cards[last] as T];
  }
  return [cards, below(nonces.length, next)];
}
