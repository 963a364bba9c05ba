import { expect, test } from "vitest";
import { fixturesOf } from "../fixtures";
import { affordableChips, allInAmount, objection, price, rivalsOf, type Verb } from "./betting";
import { kindOf } from "./ranking";
import type { GameEvent, ZhajinhuaView } from "./types.gen";

type Extra = { price: number; all_in: number; cards: string[]; kind: string };
const { positions } = await fixturesOf<ZhajinhuaView, GameEvent, Extra>("zhajinhua");

function offered(view: ZhajinhuaView, seat: number, onTurn: boolean): string[] {
  const open = (verb: Verb) => objection(view, seat, verb, onTurn) === null;
  return [
    ...(["call", "look", "fold", "allin"] as const).filter(open),
    ...(open("raise") ? affordableChips(view, seat).map((chip) => `raise ${chip}`) : []),
    ...(open("compare") ? rivalsOf(view, seat).map((rival) => `compare ${rival}`) : []),
  ];
}

test("the controls offer what the server allows, on turn and out of it", () => {
  expect(positions.length).toBeGreaterThan(200);
  for (const { view, legal } of positions) {
    // A seat on turn can always call, or else answer an all-in.
    const onTurn = legal.includes("call") || legal.includes("allin");
    expect(offered(view, view.seat ?? -1, onTurn)).toEqual(legal);
  }
});

test("prices and hand names are the server's", () => {
  for (const { view, cards, ...server } of positions) {
    const ours = { price: price(view, view.seat ?? -1), all_in: allInAmount(view), kind: kindOf(cards) };
    expect(server).toMatchObject(ours);
  }
});
