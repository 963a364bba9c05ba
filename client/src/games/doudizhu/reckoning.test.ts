import { expect, test } from "vitest";
import type { Sheet } from "../../net/wire.gen";
import { fixturesOf } from "../fixtures";
import { reckon } from "./reckoning";

test("the product on the sheet is what each peasant settles, unless a stack limits it", async () => {
  const { stories } = await fixturesOf("doudizhu");
  const sheets = stories
    .map(({ result }) => result as Sheet)
    .filter((sheet) => !sheet.void && !sheet.breakdown.some(({ code }) => code === "limited"));
  expect(sheets.some((sheet) => reckon(sheet).doublingPeasants.length === 1)).toBe(true);
  for (const sheet of sheets) {
    const { stake, doublingPeasants } = reckon(sheet);
    for (const peasant of [0, 1, 2].filter((seat) => sheet.sides[seat] === 1)) {
      expect(Math.abs(sheet.net[peasant] ?? 0)).toBe(doublingPeasants.includes(peasant) ? 2 * stake : stake);
    }
  }
});
