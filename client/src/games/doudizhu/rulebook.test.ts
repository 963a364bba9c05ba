import { expect, test } from "vitest";
import type { Card } from "../cards";
import { cardsOf, fixturesOf, spell } from "../fixtures";
import type { Play, Refusal } from "../shedding/rulebook";
import { take, tally } from "../shedding/tally";
import { playsMade } from "./history";
import { options } from "./plays";
import { rulebook, rulebookFor } from "./rulebook";
import type { DoudizhuView, GameEvent } from "./types.gen";
import { openTimes } from "./view";
import { LETTERS, standsIn, wildOptions } from "./wilds";

interface Judged {
  hints: string[];
  verdicts: { cards: Card[]; verdict: Play | Refusal }[];
}

const { positions } = await fixturesOf<DoudizhuView, GameEvent, Judged>("doudizhu");
const turns = positions.filter(({ view }) => view.phase === "playing");
const SLOW = { timeout: 120_000 };

test("plays are named, and refused, as the server does", SLOW, () => {
  expect(turns.length).toBeGreaterThan(1000);
  for (const { view, verdicts } of turns) {
    const book = rulebookFor(view);
    expect(verdicts.map(({ cards }) => ({ cards, verdict: book.judge(cards) }))).toEqual(verdicts);
  }
});

test("the legal actions are the server's", SLOW, () => {
  for (const { view, legal } of turns) {
    const book = rulebookFor(view);
    const toBeat = book.leading ? null : (playsMade(view).pop()?.play ?? null);
    const rules = { wild: LETTERS.indexOf(view.wild), toBeat, strict: view.options.extras === "strict" };
    const plays = view.wild
      ? wildOptions(tally(view.hand), rules)
      : options(tally(view.hand), toBeat, rules.strict);
    const reading = (stands: string) => stands && ` = ${stands}`;
    const actions = new Set(
      plays.map(
        (play) =>
          `play ${spell(take(view.hand, play.cards))}${view.wild && reading(standsIn(play, rules.wild))}`,
      ),
    );
    if (openTimes(view)) actions.add("open");
    if (!book.againstPassing) actions.add("pass");
    expect([...actions].sort()).toEqual([...legal].sort());
  }
});

test("the hints are the server's, in its order, and there are none only when nothing beats", SLOW, () => {
  for (const { view, hints, legal } of turns) {
    expect(rulebookFor(view).hints().map(spell)).toEqual(hints);
    expect(hints.length > 0).toBe(legal.some((action) => action.startsWith("play")));
  }
});

test("nothing is offered against the rocket", () => {
  expect(rulebook(cardsOf("4444"), { kind: "rocket", length: 1, top: 14 }, false).hints()).toEqual([]);
});

test("cards that the seat does not hold are refused", () => {
  const book = rulebook(cardsOf("JJQQKA"), null, false);
  expect(book.judge(cardsOf("JJQQKKAA"))).toMatchObject({ code: "not_held" });
  expect(book.judge(["Js", "Js"])).toMatchObject({ code: "not_held" });
  expect(book.judge([])).toMatchObject({ code: "no_such_play" });
});
