import { expect, test, vi } from "vitest";
import { flushes } from "./hints";
import { arranged, cardsIn, stacksOf } from "./stacks";

vi.setConfig({ testTimeout: 60_000 });

const RANKS = "23456789TJQKA";
const RUNS = [...RANKS.slice(0, 10)].map((_, low) => `A${RANKS}`.slice(low, low + 5));

const found = (hand: string, level: string, groups: string[][] = []) =>
  flushes(stacksOf(hand.split(" "), groups, level), level).map((spots) => cardsIn(spots).join(" "));

/** From the rule alone: the suit and the ranks of each straight flush that these five cards can be. */
function runsOf(five: string[], level: string): string[] {
  const plain = five.filter((card) => card !== `${level}h`);
  const suit = plain[0]?.charAt(1);
  if (!suit || plain.some((card) => card.charAt(1) !== suit) || new Set(plain).size < plain.length) return [];
  return RUNS.filter((run) => plain.every((card) => run.includes(card.charAt(0)))).map((run) => run + suit);
}

function fives(cards: string[], size = 5): string[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => fives(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function byBruteForce(hand: string[], level: string): Set<string> {
  const suited = (suit: string) => hand.filter((card) => card.endsWith(suit) || card === `${level}h`);
  return new Set([..."shcd"].flatMap((suit) => fives(suited(suit)).flatMap((five) => runsOf(five, level))));
}

/** 27 cards of two decks. */
function dealt(seed: number): string[] {
  const deck = [...[..."shcd"].flatMap((suit) => [...RANKS].map((rank) => rank + suit)), "B", "R"];
  const left = [...deck, ...deck];
  let state = seed * 7919 + 1;
  return Array.from({ length: 27 }, () => {
    state = (state * 48271) % 2147483647;
    return left.splice(state % left.length, 1);
  }).flat();
}

test("every straight flush of a hand is found, and nothing else, however the hand is laid out", () => {
  const counts = Array.from({ length: 400 }, (_, seed) => {
    const [hand, level] = [dealt(seed), RANKS.charAt(seed % 13)];
    const stacks = stacksOf(hand, seed % 4 ? [] : arranged(hand, level), level);
    const offered = flushes(stacks, level);
    const runs = offered.map((spots) => runsOf(cardsIn(spots), level));
    expect(offered.map((spots) => new Set(spots).size)).toEqual(offered.map(() => 5));
    expect(runs).not.toContainEqual([]);
    expect(new Set(runs.flat())).toEqual(byBruteForce(hand, level));
    return offered.length;
  });
  expect(counts).toEqual(expect.arrayContaining([0, 1, 2, 5]));
});

test("a flush that needs no wild card comes first, and an ace is high or low but not both", () => {
  expect(found("As 2s 3s 4s 5s Td Jd Qd Kd 9h Kc Ac 2c 3c", "9")).toEqual([
    "As 2s 3s 4s 5s",
    "Td Jd Qd Kd 9h",
    "2s 3s 4s 5s 9h",
  ]);
});

test("a flush that the player has grouped is raised as that group, and not from its twins", () => {
  const run = "3c 4c 5c 6c 7c".split(" ");
  const stacks = stacksOf([...run, "3c", "4c"], [run], "2");
  expect(flushes(stacks, "2")).toEqual([stacks[0]?.spots]);
});
