import { expect, test } from "vitest";
import { KINDS, kindOf, strength } from "./ranking";

test("the 22,100 hands fall into the kinds as the rules count them", () => {
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."shcd"].map((suit) => rank + suit));
  const kinds = deck.flatMap((first, i) =>
    deck.slice(0, i).flatMap((second, j) => deck.slice(0, j).map((third) => kindOf([first, second, third]))),
  );
  const counts = KINDS.map((kind) => kinds.filter((one) => one === kind).length);
  expect(counts).toEqual([16_440, 3_744, 720, 1_096, 48, 52]);
});

test("hands rank from 532 up to AAA, with A23 as the lowest run", () => {
  const rising =
    "5s 3h 2c,Ks Ah 2c,2s 2h Ac,3s 3h 2c,As 2h 3c,2s 3h 4c,Qs Kh Ac,5s 3s 2s,As 2s 3s,2s 2h 2c,As Ah Ac";
  const strengths = rising.split(",").map((hand) => strength(hand.split(" ")));
  expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => a - b));
});
