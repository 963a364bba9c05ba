import { expect, test, vi } from "vitest";
import { lowToHigh } from "../cards";
import { fixturesOf } from "../fixtures";
import { without } from "../two-decks/cards";
import { hints } from "./hints";
import { isOneSuit } from "./order";
import { duties, faultOf, leadOf, unavoidable, usable, winning } from "./trick";
import type { GameEvent, ShengjiView } from "./types.gen";
import { advance, isBurying, openBids, openTrick, orderOf, scoreOf, trickAt } from "./view";

interface Extra {
  verdicts: [cards: string[], fault: string | null][];
  /** Every legal follow, or none if there are too many. */
  follows: string[][];
}

vi.setConfig({ testTimeout: 30_000 });

const { stories, positions } = await fixturesOf<ShengjiView, GameEvent, Extra>("shengji");
const leadIn = (view: ShengjiView) => leadOf(orderOf(view), openTrick(view)[0]?.cards ?? []);

test("a view and the events told to its seat give the server's next view, its winners and its score", () => {
  expect(stories.some(({ steps }) => steps.some(({ events }) => events[0]?.e === "misthrown"))).toBe(true);
  for (const { view: first, steps, result } of stories) {
    const last = steps.reduce((before, { events, view }) => {
      const after = events.reduce(advance, before);
      if (view) expect(after).toEqual(view);
      return after;
    }, first);
    const winners = last.tricks.map(
      (_, at) => trickAt(last, at)[winning(orderOf(last), trickAt(last, at))]?.seat,
    );
    expect(winners).toEqual(last.tricks.map(({ seat }) => seat));
    expect(Math.max(0, scoreOf(last))).toBe(result.breakdown.find(({ code }) => code === "points")?.value);
  }
});

test("the bids on offer are the server's", () => {
  for (const { view, legal } of positions.filter(({ view }) => view.trump === null))
    expect(openBids(view).map((cards) => `bid ${cards.join(" ")}`)).toEqual(without(legal, ["pass"]));
});

test("a follow is refused for the server's reason", () => {
  const seen = new Set<string | null>();
  for (const { view, verdicts } of positions) {
    for (const [cards, fault] of verdicts) {
      expect(faultOf(leadIn(view), view.hand, cards)).toBe(fault);
      seen.add(fault);
    }
  }
  expect(seen.size).toBe(5);
});

test("a card is dimmed if it is in no legal follow, and picked if it is in them all", () => {
  for (const { view, follows } of positions.filter(({ follows }) => follows.length > 0)) {
    const ways = duties(leadIn(view), view.hand);
    expect(usable(ways)).toEqual(new Set(follows.flat()));
    const inAll = follows.reduce((common, cards) => without(common, without(common, cards)));
    expect(lowToHigh(unavoidable(leadIn(view), ways))).toEqual(inAll);
  }
});

test("there is always a hint, and every one is legal", () => {
  for (const { view } of positions.filter(({ view }) => view.trump !== null)) {
    const offers = hints(view);
    expect(offers.length).toBeGreaterThan(0);
    for (const cards of offers) {
      expect(without(cards, view.hand)).toEqual([]);
      if (isBurying(view)) expect(cards).toHaveLength(8);
      else if (openTrick(view).length > 0) expect(faultOf(leadIn(view), view.hand, cards)).toBeNull();
      else expect(isOneSuit(orderOf(view), cards)).toBe(true);
    }
  }
});
