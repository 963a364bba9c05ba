import { expect, test } from "vitest";
import type { Card } from "../cards";
import { fixturesOf, spell } from "../fixtures";
import type { Play, Refusal } from "../shedding/rulebook";
import { take } from "../shedding/tally";
import { playable } from "./plays";
import { rulebookFor, turnOf } from "./rulebook";
import type { GameEvent, PaodekuaiView } from "./types.gen";

interface Judged {
  hints: string[];
  againstPassing: string | null;
  verdicts: { cards: Card[]; verdict: Play | Refusal }[];
}

const { positions } = await fixturesOf<PaodekuaiView, GameEvent, Judged>("paodekuai");
const SLOW = { timeout: 120_000 };

test("plays and passes are named, and refused, as the server does", SLOW, () => {
  expect(positions.length).toBeGreaterThan(1000);
  for (const { view, verdicts, againstPassing } of positions) {
    const book = rulebookFor(view);
    expect(verdicts.map(({ cards }) => book.judge(cards))).toEqual(verdicts.map(({ verdict }) => verdict));
    expect(book.againstPassing).toBe(againstPassing);
  }
});

test("the legal plays are the server's", SLOW, () => {
  for (const { view, legal } of positions) {
    const plays = playable(turnOf(view)).map(({ cards }) => `play ${spell(take(view.hand, cards))}`);
    expect(new Set(plays)).toEqual(new Set(legal.filter((action) => action !== "pass")));
  }
});

test("the hints are the server's, in its order", SLOW, () => {
  for (const { view, hints } of positions) expect(rulebookFor(view).hints().map(spell)).toEqual(hints);
});
