import { expect, test } from "vitest";
import { expectStoriesToFold } from "../boardgame/stories";
import { fixturesOf } from "../fixtures";
import { pgnOf } from "./pgn";
import type { GameEvent, XiangqiView } from "./types.gen";
import { advance, FILES, menAfter } from "./view";

const { stories, positions } = await fixturesOf<XiangqiView, GameEvent, { board: string }>("xiangqi");

test("a view and its events give the server's next view", () => expectStoriesToFold(stories, advance));

test("the pieces stand where the server has them", () => {
  expect(positions.length).toBeGreaterThan(100);
  for (const { view, board } of positions) {
    const drawn = Array(90).fill(".");
    const moves = view.plies.map(({ move }) => move);
    for (const { letter, point, taken } of menAfter(view.start, moves))
      if (!taken) drawn[9 * Number(point[1]) + FILES.indexOf(point.charAt(0))] = letter;
    expect(drawn.join("")).toBe(board);
  }
});

test("a PGN numbers its moves from the start's, and a name stays inside its tag", () => {
  const start = "4k4/9/9/9/9/9/9/9/9/3K5 b - - 0 7";
  const plies = [
    { move: "e9e8", name: "将5进1", check: false },
    { move: "d0d1", name: "帅六进一", check: false },
  ];
  const view = { start, plies, outcome: { winner: 1, reason: "resign" } } as XiangqiView;
  const text = pgnOf(view, ['A"]\n\\', "乙"]);
  expect(text).toContain('[Red "A\\"] \\\\"]\n[Black "乙"]\n[Result "0-1"]\n');
  expect(text).toContain("\n\n7... E9-E8 {将5进1}\n8. D0-D1 {帅六进一}\n0-1\n");
});
