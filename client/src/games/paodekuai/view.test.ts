import { expect, test } from "vitest";
import { cardsOf, fixturesOf, spell } from "../fixtures";
import { showing } from "../shedding/history";
import type { GameEvent, PaodekuaiView } from "./types.gen";
import { advance, playsMade, unbeatenBombs } from "./view";

const { stories } = await fixturesOf<PaodekuaiView, GameEvent, unknown>("paodekuai");

test("a view and the events told to its seat give the server's next view", () => {
  expect(stories.length).toBeGreaterThan(100);
  for (const { view: first, steps } of stories) {
    steps.reduce((before, { events, view }) => {
      const after = events.reduce(advance, before);
      if (view) expect(after).toEqual(view);
      return after;
    }, first);
  }
});

test("the bombs marked on the seats at the end are those that the result sheet pays", () => {
  let paid = 0;
  for (const { view, steps, result } of stories) {
    const made = playsMade(steps.flatMap((step) => step.events).reduce(advance, view));
    const bombs = result.breakdown.filter(({ code }) => code === "bomb");
    for (const seat of view.counts.keys()) {
      expect(unbeatenBombs(made, seat)).toBe(bombs.filter((line) => line.seat === seat).length);
    }
    paid += bombs.length;
  }
  expect(paid).toBeGreaterThan(0);
});

test("with two seats, one pass ends the trick", () => {
  const tableAfter = (...turns: string[]) => {
    const plays = turns.map((ranks, turn) => ({ e: "played", seat: turn % 2, cards: cardsOf(ranks) }));
    const view = { ...stories[0]?.view, counts: [9, 9], plays } as PaodekuaiView;
    return showing(view, playsMade(view)).map((last) => (last && last !== "pass" ? spell(last.cards) : last));
  };
  expect(tableAfter("33", "")).toEqual([null, "pass"]);
  expect(tableAfter("33", "", "7")).toEqual(["7", null]);
});
