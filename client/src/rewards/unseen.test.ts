import { expect, test } from "vitest";
import { DECK as DOUDIZHU } from "../games/doudizhu/deck";
import { DECK as PAODEKUAI } from "../games/paodekuai/deck";
import { type Deck, unseen } from "./unseen";

const spelt = (deck: Deck) => deck.map(([rank, cards]) => rank.repeat(cards)).join("");

test("the decks have 54 and 48 cards", () => {
  expect([spelt(DOUDIZHU).length, spelt(PAODEKUAI).length]).toEqual([54, 48]);
});

test("the viewer's cards and everyone's plays are counted off, and a pass changes nothing", () => {
  const plays = [
    { seat: 0, cards: ["3s", "3h", "3c", "3d"] },
    { seat: 1, cards: [] },
    { seat: 2, cards: ["B"] },
  ];
  const left = unseen(DOUDIZHU, { hand: ["Ts", "2h", "2s"], plays });
  expect(spelt(left)).toBe("R22AAAAKKKKQQQQJJJJTTT999988887777666655554444");
});

test("Pao De Kuai has one 2 and three aces", () => {
  expect(spelt(unseen(PAODEKUAI, { hand: ["Ah"], plays: [] }))).toMatch(/^2AAKKKK/);
});
