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

const SENT = { ...openTable(TABLE, null, 0), unanswered: PASS };
const LOOK: Act = { t: "act", hand: "h1", id: 8, prompt: null, action: "look" };
const SHEET = { net: [], sides: [], places: [], reason: "any", breakdown: [], fee: 0, void: false };

test("an action shows at once and stops the player's clock", () => {
  expect(clockOf(openTable(TABLE, null, 500), 0)?.deadline).toBe(20_500);
  const table = openTable(TABLE, SENT, 500);
  expect(anticipated(table)).toBe("pass");
  expect(clockOf(table, 0)).toBeUndefined();
});

test("an action that a fresh view already holds is not shown twice", () => {
  const table = openTable({ ...TABLE, turns: [[0, 4, 20_000]] }, SENT, 0);
  expect(anticipated(table)).toBeUndefined();
  expect(clockOf(table, 0)?.prompt).toBe(4);
});

test("only its own ack answers an action, and it is never carried into another hand", () => {
  const table = openTable(TABLE, SENT, 0);
  expect(follow(table, { t: "moved", n: 1, events: [], turns: [] }, 0).unanswered).toBe(PASS);
  expect(follow(table, { t: "moved", n: 1, events: [], turns: [], ack: 7 }, 0).unanswered).toBeNull();
  expect(openTable({ ...TABLE, hand: "h2" }, SENT, 0).unanswered).toBeNull();
});

test("an action that needs no turn leaves the clock running, and has its own ack", () => {
  expect(clockOf({ ...SENT, unanswered: null, asides: [LOOK] }, 0)?.prompt).toBe(3);
  const both = openTable(TABLE, { ...SENT, asides: [LOOK] }, 0);
  const acked = (ack: number) => follow(both, { t: "moved", n: 1, events: [], turns: [], ack }, 0);
  expect(acked(8)).toMatchObject({ unanswered: PASS, asides: [] });
  expect(acked(7)).toMatchObject({ unanswered: null, asides: [LOOK] });
});

test("a result counts down to the next hand, and is kept through that hand at the same table", () => {
  const ended = follow(SENT, { t: "ended", n: 1, sheet: SHEET, next_in_ms: 7000 }, 500);
  expect(ended.nextAt).toBe(7500);
  const second = { ...TABLE, hand: "h2" };
  const next = openTable(second, ended, 0);
  expect(next.previous?.hand).toBe("h1");
  expect(openTable(second, next, 0).previous?.hand).toBe("h1");
  expect(openTable({ ...second, id: "t2" }, ended, 0).previous).toBeNull();
});
