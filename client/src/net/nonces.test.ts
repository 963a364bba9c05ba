import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { pledge, reveal } from "./nonces";

// There is no storage here, so these also show that a browser which denies it can take part.
function table(hand: string, pledges: (string | null)[], commitment = "c0") {
  return { hand, seat: 1, header: JSON.stringify({ hand, commitment, pledges }) };
}

test("a revealed nonce hashes to its pledge, and the next pledge is a fresh one", () => {
  const pledged = pledge();
  const opened = reveal(table("h1", [null, pledged, null]));
  expect(bytesToHex(sha256(hexToBytes(opened?.nonce ?? "")))).toBe(pledged);
  expect(opened?.pledge).not.toBe(pledged);
  expect(pledge()).toBe(opened?.pledge);
});

test("a nonce is revealed again under the same header, and never under another", () => {
  const pledges = [null, pledge(), null];
  const first = reveal(table("h2", pledges));
  expect(first).not.toBeNull();
  expect(reveal(table("h2", pledges))).toEqual(first);
  expect(reveal(table("h2", pledges, "another commitment"))).toBeNull();
  expect(reveal(table("h3", pledges))).toBeNull();
});

test("nothing is revealed for a pledge at another seat, for another hand's header, or by a spectator", () => {
  expect(reveal(table("h4", [pledge(), null, null]))).toBeNull();
  expect(reveal({ ...table("h4", [null, pledge(), null]), hand: "h5" })).toBeNull();
  expect(reveal({ ...table("h4", [null, pledge(), null]), seat: null })).toBeNull();
});
