import { expect, test } from "vitest";
import { cardsOf, fixturesOf, spell } from "../fixtures";
import { showing } from "../shedding/history";
import { playsMade } from "./history";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { advance, bidWords, multiplier, openTimes } from "./view";

const { stories, positions } = await fixturesOf<DoudizhuView, GameEvent, unknown>("doudizhu");

test("a view and the events told to its seat give the server's next view", () => {
  expect(stories.length).toBeGreaterThan(200);
  for (const story of stories) {
    let view = story.view;
    for (const step of story.steps) {
      view = step.events.reduce(advance, view);
      if (step.view) expect(view).toEqual(step.view);
    }
  }
});

test("the multiplier at the end of a hand is the one on the result sheet", () => {
  for (const { view, steps, result } of stories.filter((story) => !story.result.void)) {
    const { total, lines } = multiplier(steps.flatMap((step) => step.events).reduce(advance, view));
    const sheet = result.breakdown.slice(1, lines.length + 2);
    expect(sheet).toMatchObject([...lines, { code: "multiplier", value: total }]);
  }
});

test("the words on offer in the bidding are the server's", () => {
  const bidding = positions.filter(({ view }) => view.phase === "bidding");
  expect(bidding.length).toBeGreaterThan(50);
  for (const { view, legal } of bidding)
    expect([...bidWords(view), ...(openTimes(view) ? ["open"] : [])]).toEqual(legal);
});

/** What lies before the three seats after these turns, from seat 0; an empty turn is a pass. */
function tableAfter(...turns: string[]) {
  const plays = turns.map((ranks, turn) => ({ e: "played" as const, seat: turn % 3, cards: cardsOf(ranks) }));
  const view = { ...stories[0]?.view, plays } as DoudizhuView;
  return showing(view, playsMade(view)).map((shown) =>
    shown && shown !== "pass" ? spell(shown.cards) : shown,
  );
}

test("each seat shows its last turn, but the seat on turn shows nothing", () => {
  expect(tableAfter()).toEqual([null, null, null]);
  expect(tableAfter("33", "")).toEqual(["33", "pass", null]);
  expect(tableAfter("33", "", "55")).toEqual([null, "pass", "55"]);
});

test("two passes lie there until the new lead clears them", () => {
  expect(tableAfter("33", "", "")).toEqual([null, "pass", "pass"]);
  expect(tableAfter("33", "", "", "7")).toEqual(["7", null, null]);
});
