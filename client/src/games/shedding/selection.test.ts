import { expect, test } from "vitest";
import { rulebook } from "../doudizhu/rulebook";
import { cardsOf, spell } from "../fixtures";
import type { Play } from "./rulebook";
import { sweep, tap } from "./selection";

const hand = cardsOf("344556789JJJKKKK");
const against = (play: Play | null) => rulebook(hand, play, false);
const leading = against(null);
const pairOfFours = against({ kind: "pair", length: 1, top: 1 });

test("touching one card of a pair that beats raises both", () => {
  expect(tap(pairOfFours, hand, [], "5h")).toEqual(["5s", "5h"]);
});

test("the card that was touched is always among those raised", () => {
  expect(tap(pairOfFours, hand, [], "Jc")).toEqual(["Jh", "Jc"]);
});

test("a card that is in nothing that beats rises alone", () => {
  expect(tap(pairOfFours, hand, [], "4s")).toEqual(["4s"]);
});

test("a bomb rises whole only when nothing less would do", () => {
  expect(spell(tap(pairOfFours, hand, [], "Ks"))).toBe("KK");
  expect(spell(tap(against({ kind: "pair", length: 1, top: 12 }), hand, [], "Ks"))).toBe("KKKK");
});

test("a triple rises without its extra, which is the player's choice", () => {
  expect(spell(tap(against({ kind: "triple_single", length: 1, top: 3 }), hand, [], "Js"))).toBe("JJJ");
});

test("a leader's tap, a second tap and a lowering each move one card", () => {
  expect(tap(leading, hand, [], "5s")).toEqual(["5s"]);
  expect(tap(pairOfFours, hand, ["3s"], "5s")).toEqual(["3s", "5s"]);
  expect(tap(pairOfFours, hand, ["5s", "5h"], "5s")).toEqual(["5h"]);
});

test("a rough drag over a run picks the run out of it", () => {
  expect(spell(sweep(leading, hand, [], cardsOf("344556789J")))).toBe("3456789");
});

test("when following, the drag picks the run that beats", () => {
  const book = against({ kind: "straight", length: 5, top: 5 });
  expect(spell(sweep(book, hand, [], cardsOf("44556789")))).toBe("56789");
});

test("a drag that is already a play, or holds no run, raises all that it crossed", () => {
  expect(spell(sweep(leading, hand, [], cardsOf("9JJJ")))).toBe("9JJJ");
  expect(spell(sweep(leading, hand, [], cardsOf("34455")))).toBe("34455");
});

test("once cards are raised, a drag only toggles", () => {
  expect(spell(sweep(leading, hand, ["3s", "Js"], cardsOf("3445567")))).toBe("445567J");
});
