import { expect, test } from "vitest";
import { anticipated, clockOf, follow, openTable } from "./table";
import type { Act, Table } from "./wire.gen";

const PASS: Act = { t: "act", hand: "h1", id: 7, prompt: 3, action: "pass" };
const TABLE: Table = {
  t: "table",
  id: "t1",
  game: "any",
  arena: "wanderer",
  hand: "h1",
  header: "{}",
  seat: 0,
  sitters: [],
  view: {},
  turns: [[0, 3, 20_000]],
  sheet: null,
};

test("an action shows at once and stops the player's clock", () => {
  expect(clockOf(openTable(TABLE, null, 500), 0)?.deadline).toBe(20_500);
  const table = openTable(TABLE, PASS, 500);
  expect(anticipated(table)).toBe("pass");
  expect(clockOf(table, 0)).toBeUndefined();
});

test("an action that a fresh view already holds is not shown twice", () => {
  const table = openTable({ ...TABLE, turns: [[0, 4, 20_000]] }, PASS, 0);
  expect(anticipated(table)).toBeUndefined();
  expect(clockOf(table, 0)?.prompt).toBe(4);
});

test("only its own ack answers an action, and it is never carried into another hand", () => {
  const table = openTable(TABLE, PASS, 0);
  expect(follow(table, { t: "moved", n: 1, events: [], turns: [] }, 0).unanswered).toBe(PASS);
  expect(follow(table, { t: "moved", n: 1, events: [], turns: [], ack: 7 }, 0).unanswered).toBeNull();
  expect(openTable({ ...TABLE, hand: "h2" }, PASS, 0).unanswered).toBeNull();
});
