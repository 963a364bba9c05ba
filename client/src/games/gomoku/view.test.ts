import { expect, test } from "vitest";
import { expectStoriesToFold } from "../boardgame/stories";
import { fixturesOf } from "../fixtures";
import { POINTS } from "./points";
import type { GameEvent, GomokuView } from "./types.gen";
import { advance, canUndo, mayChoose, mustChoose } from "./view";

const { stories, positions } = await fixturesOf<GomokuView, GameEvent, { can_undo: boolean }>("gomoku");

test("a view and its events give the server's next view", () => expectStoriesToFold(stories, advance));

test("the page offers what the server allows", () => {
  expect(positions.filter(({ view }) => view.forbidden.length).length).toBeGreaterThan(5);
  for (const { view, legal, can_undo } of positions) {
    const open = POINTS.filter(
      (point) => !mustChoose(view) && ![...view.stones, ...view.forbidden].includes(point),
    );
    const offered = [
      ...open.map((point) => `move ${point}`),
      ...(mayChoose(view) ? ["take black", "take white"] : []),
    ];
    expect(offered.sort()).toEqual(legal.filter((action) => action.includes(" ")).sort());
    expect(canUndo(view, view.seat ?? 0)).toBe(can_undo);
  }
});
