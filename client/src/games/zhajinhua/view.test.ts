import { expect, test } from "vitest";
import { fixturesOf } from "../fixtures";
import { pot } from "./betting";
import { lostTies } from "./ties";
import type { GameEvent, ZhajinhuaView } from "./types.gen";
import { advance, foreseen } from "./view";

const { stories } = await fixturesOf<ZhajinhuaView, GameEvent, unknown>("zhajinhua");

test("a view and the events told to its seat give the server's next view, and its pot", () => {
  expect(stories.length).toBeGreaterThan(50);
  for (const story of stories) {
    let view = story.view;
    for (const step of story.steps) {
      view = step.events.reduce(advance, view);
      if (step.view) expect(view).toEqual(step.view);
    }
    expect(story.result.breakdown[0]).toMatchObject({ code: "pot", value: pot(view) });
  }
});

test("what a tap shows at once is what the server then says", () => {
  const seen = new Set<string>();
  for (const story of stories) {
    let view = story.view;
    for (const event of story.steps.flatMap((step) => step.events)) {
      if (event.e === "paid") {
        seen.add(event.bet);
        expect(foreseen(view, event.seat, `${event.bet} ${event.unit / view.base}`)).toEqual(event);
      }
      view = advance(view, event);
    }
  }
  expect(seen.size).toBe(4);
});

/** The ties seen in a two-seat hand that seat 1 won after these events. */
function tiesAfter(hands: string[], ...events: GameEvent[]) {
  const first = stories.find(({ view }) => view.bettors.length === 2)?.view as ZhajinhuaView;
  const view = { ...first, winners: [1], hands: hands.map((hand) => (hand ? hand.split(" ") : [])) };
  return lostTies(events.reduce(advance, view));
}

test("a tie is explained only where both hands are known and equal", () => {
  const duel: GameEvent = { e: "compared", seat: 0, rival: 1, loser: 0 };
  expect(tiesAfter(["As Kh 9c", "Ah Kc 9d"], duel)).toEqual([{ rule: "duel", loser: 0 }]);
  expect(tiesAfter(["As Kh 9c", "Ah Kc 9d"])).toEqual([{ rule: "allIn", loser: 0 }]);
  expect(tiesAfter(["As Kh 8c", "Ah Kc 9d"], duel)).toEqual([]);
  expect(tiesAfter(["", ""], duel)).toEqual([]);
});
