import { expect, test } from "vitest";
import { rankOf, sortByCount, sortByRank } from "./cards";

test("ranks run from the 3 to the big joker", () => {
  expect(["3s", "Td", "Ah", "2c", "B", "R"].map(rankOf)).toEqual([0, 7, 11, 12, 13, 14]);
});

test("sorting by rank leaves no tie to an unstable sort", () => {
  expect(sortByRank(["3d", "2s", "3s", "R", "3h"])).toEqual(["R", "2s", "3s", "3h", "3d"]);
});

test("sorting by count puts the rocket first, then the larger groups", () => {
  expect(sortByCount(["As", "3h", "B", "3s", "R"])).toEqual(["R", "B", "3s", "3h", "As"]);
  expect(sortByCount(["As", "3h", "B", "3s"])).toEqual(["3s", "3h", "B", "As"]);
});
