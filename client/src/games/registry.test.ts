import { expect, test } from "vitest";
import { gameOf, roomOptions } from "./registry";
import { SPECS } from "./specs";

test.each(SPECS)("$id has a name for each option, and for each choice that is a word", ({ id, options }) => {
  const wanted = options.flatMap(({ key, choices = [] }) => [key, ...choices]);
  const named = Object.keys(gameOf(id)?.optionNames() ?? {});
  expect(named.sort()).toEqual(wanted.filter((one) => typeof one === "string").sort());
});

test("a choice that is a number or a list names itself", () => {
  const names = roomOptions("zhajinhua").map(({ choices }) => choices?.map(([, name]) => name));
  expect(names).toEqual([
    ["5", "10", "20"],
    ["1/2/5", "1/2/5/10"],
  ]);
});
