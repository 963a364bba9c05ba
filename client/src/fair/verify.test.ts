import { describe, expect, test, vi } from "vitest";
import { fixturesOf } from "../games/fixtures";
import { loadersOf } from "../games/loaders";
import { SPECS } from "../games/specs";
import { deal } from "./shuffle";
import { verifyDeal } from "./verify";

// A long hand is judged once for each card in it.
vi.setConfig({ testTimeout: 30_000 });

const flipped = (hex: string) => (hex.startsWith("0") ? "1" : "0") + hex.slice(1);

test("the vector in the docs", () => {
  const numbers = [...Array(10).keys()];
  const dealt = deal("{}", "00".repeat(32), ["11".repeat(32), null, null], numbers);
  expect(dealt).toEqual([[9, 3, 2, 1, 5, 6, 4, 8, 7, 0], 1]);
});

const DEALT = SPECS.flatMap(({ id }) => {
  const loadDealing = loadersOf(id)?.dealing;
  return loadDealing ? [{ id, loadDealing }] : [];
});

describe.each(DEALT)("$id", async (game) => {
  const { dealing } = await game.loadDealing();
  const { deals } = await fixturesOf(game.id);

  test("every deal that the server made is verified", () => {
    expect(deals.length).toBeGreaterThan(3);
    for (const { seen, opening } of deals) expect(verifyDeal(seen, opening, dealing)).toBe("verified");
  });

  test("a page that had no part in the shuffle gets no seal", () => {
    for (const { seen, opening } of deals)
      expect(verifyDeal({ ...seen, revealed: false }, opening, dealing)).toBe("uncut");
  });

  test("any card that the page was shown is caught if it is another", () => {
    for (const { seen, opening } of deals.slice(0, 3)) {
      const text = JSON.stringify(seen.sights);
      const cards = [...Array(text.length).keys()].filter((at) =>
        /^"[3-9TJQKA2][shcd]"/.test(text.slice(at, at + 4)),
      );
      expect(cards.length).toBeGreaterThan(0);
      for (const index of cards) {
        const other = text.slice(index + 1, index + 3) === "7s" ? "8s" : "7s";
        const sights = JSON.parse(`${text.slice(0, index + 1)}${other}${text.slice(index + 3)}`);
        expect(verifyDeal({ ...seen, sights }, opening, dealing)).toBe("cards");
      }
    }
  });

  test("so is another nonce, header or opening, or none", () => {
    for (const { seen, opening } of deals) {
      const [first, ...rest] = seen.nonces;
      expect(verifyDeal({ ...seen, nonces: [flipped(first ?? ""), ...rest] }, opening, dealing)).toBe(
        "nonce",
      );
      expect(verifyDeal({ ...seen, nonces: [null, ...rest] }, opening, dealing)).toBe("cards");
      expect(verifyDeal({ ...seen, header: `${seen.header} ` }, opening, dealing)).toBe("cards");
      expect(verifyDeal({ ...seen, hand: "another" }, opening, dealing)).toBe("header");
      expect(verifyDeal({ ...seen, duplicate: true }, opening, dealing)).toBe("header");
      const forged = {
        ...opening,
        secret: flipped(opening.secret ?? ""),
        hashes: opening.hashes?.map(flipped),
      };
      expect(verifyDeal(seen, forged, dealing)).toBe("opening");
      expect(verifyDeal(seen, {}, dealing)).toBe("opening");
    }
  });
});
