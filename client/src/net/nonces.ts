/** The page's share in the shuffle: pledge a nonce, keep the header, then reveal. See docs/players/fairness.md. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { kept } from "../browser/storage";
import type { Reveal, Table } from "./wire.gen";

export interface Header {
  scheme: number;
  hand: string;
  game: string;
  rules: Record<string, unknown>;
  carry: Record<string, number | string>;
  commitment: string;
  pledges: (string | null)[];
  shared?: string;
}

const NONCES_KEPT = 8;
const HEADERS_KEPT = 64;

const nonces = kept<{ nonce: string; pledge: string }[]>("sessionStorage", "nonces", []);
// Shared by all tabs, because a duplicated tab starts with a copy of the nonces.
const headers = kept<{ pledge: string; header: string }[]>("localStorage", "headers", []);

const headerOf = (pledge: string) => headers.read().find((entry) => entry.pledge === pledge)?.header;

/** The hash of a nonce that has never been revealed. */
export function pledge(): string {
  const [newest] = nonces.read();
  if (newest && headerOf(newest.pledge) === undefined) return newest.pledge;
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = { nonce: bytesToHex(bytes), pledge: bytesToHex(sha256(bytes)) };
  nonces.write([fresh, ...nonces.read()].slice(0, NONCES_KEPT));
  return fresh.pledge;
}

/** Null unless the header holds this page's pledge at its seat, and no other header has had that nonce. */
export function reveal({ hand, header, seat }: Pick<Table, "hand" | "header" | "seat">): Reveal | null {
  const fields: Header = JSON.parse(header);
  const mine = nonces.read().find((entry) => seat !== null && entry.pledge === fields.pledges[seat]);
  if (!mine || fields.hand !== hand) return null;
  const earlier = headerOf(mine.pledge);
  if (earlier === undefined) {
    headers.write([{ pledge: mine.pledge, header }, ...headers.read()].slice(0, HEADERS_KEPT));
  } else if (earlier !== header) return null;
  return { t: "reveal", hand, nonce: mine.nonce, pledge: pledge() };
}

/** Whether this browser revealed the seat's nonce under this very header. */
export function revealedUnder(header: string, seat: number | null): boolean {
  const kept = headers.read().find((entry) => entry.header === header);
  return kept !== undefined && seat !== null && (JSON.parse(header) as Header).pledges[seat] === kept.pledge;
}
