import { expect, test, vi } from "vitest";
import { fixturesOf } from "../fixtures";
import { without } from "../mahjong/tiles";
import { suggestedSwap, weakestSuit } from "./suggestions";
import type { GameEvent, SichuanView } from "./types.gen";
import { waitsOf } from "./value";
import { advance, discardable, netOf } from "./view";

interface Extra {
  timeout: string;
  /** For each discard that leaves the hand ready: each wait, its unseen copies and its value. */
  waits: Record<string, [string, number, number][]>;
}

vi.setConfig({ testTimeout: 30_000 });

const { stories, positions } = await fixturesOf<SichuanView, GameEvent, Extra>("sichuan");

test("a view and the events told to its seat give the server's next view, and its payments the result", () => {
  for (const { view: first, steps, result } of stories) {
    const last = steps.reduce((before, { events, view }) => {
      const after = events.reduce(advance, before);
      if (view) expect(after).toEqual(view);
      return after;
    }, first);
    expect(last.counts.map((_, seat) => netOf(last, seat))).toEqual(result.net);
  }
});

test("the tiles that may be discarded, and the waits that each leaves, are the server's", () => {
  const turns = positions.filter(({ view }) => view.phase === "turn");
  expect(turns.filter(({ waits }) => Object.keys(waits).length > 0).length).toBeGreaterThan(100);
  for (const { view, legal, waits } of turns) {
    expect([...view.choices, ...discardable(view).map((tile) => `discard ${tile}`)]).toEqual(legal);
    for (const tile of discardable(view)) {
      expect(waitsOf(view, without(view.hand, [tile])).map(Object.values)).toEqual(waits[tile] ?? []);
    }
  }
});

test("the suggestions are what a timeout would choose", () => {
  for (const { view, timeout } of positions) {
    if (view.phase === "swap") expect(`swap ${suggestedSwap(view.hand).join(" ")}`).toBe(timeout);
    if (view.phase === "void") expect(`void ${weakestSuit(view.hand)}`).toBe(timeout);
  }
});
