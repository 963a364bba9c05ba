import { expect, test } from "vitest";
import { language } from "../../text/language";
import { bombsNet, debt, riders, takings } from "./reckoning";

const line = (code: string, value: number, seat: number | null = null) => ({ code, value, seat });
const LINES = [
  line("base", 20),
  ...[line("cards", 16, 1), line("shutout", 2, 1), line("bird", 2, 1), line("pays", 1280, 1)],
  ...[line("cards", 1, 2), line("pays", 0, 2)],
  ...[line("dealt_bird", 1, 1), line("bomb", 200, 2), line("bomb", 200, 2), line("limited", -1680, 1)],
];
language.value = "en";

test("a loser's payment is shown as a sum", () => {
  expect(debt(LINES, 1)).toBe("16 cards × 20 × 2 (shut out) × 2 (bird) = 1,280");
  expect(debt(LINES, 2)).toBe("One card left pays nothing");
});

test("the winner is shown what the cards brought in", () => {
  expect(takings([...LINES, line("pays", 60, 3)])).toBe("Cards\u00a0+1,340");
});

test("each seat is shown what bombs won or cost it", () => {
  expect([0, 1, 2].map((seat) => bombsNet(LINES, seat, 3))).toEqual([
    "Bombs\u00a0−400",
    "Bombs\u00a0−400",
    "Bombs\u00a0+800",
  ]);
  expect(bombsNet([line("bomb", 200, 0), line("bomb", 200, 1)], 0, 2)).toBeNull();
});

test("the bird, bombs and stack limits each get a sentence", () => {
  expect(riders(LINES, ["Ai", "Bo", "Chu"])).toEqual([
    "Bo was dealt the ten of hearts, the bird: ×2 on cards paid for",
    "Chu collects 400 from each other player for 2 bombs",
    "Bo would have lost 1,680, but stacks limit it",
  ]);
});
