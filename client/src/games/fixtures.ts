/** For tests: what the server said in many hands. `python -m tests.games.client_fixtures` writes it. */

import type { ObservedHand } from "../fair/observed";
import type { Opening } from "../net/wire.gen";
import { type Card, rankOf } from "./cards";

export interface Story<View, Event> {
  view: View;
  steps: { events: Event[]; view: View | null }[];
  result: { net: number[]; void: boolean; breakdown: { code: string; value: number; seat: number | null }[] };
}

export interface Fixtures<View, Event, Extra> {
  stories: Story<View, Event>[];
  deals: { seen: ObservedHand<View, Event>; opening: Opening }[];
  positions: ({ view: View; legal: string[] } & Extra)[];
}

const FILES = import.meta.glob<string>("../../fixtures/*.json", { query: "?raw", import: "default" });

export async function fixturesOf<View, Event, Extra>(game: string): Promise<Fixtures<View, Event, Extra>> {
  const load = FILES[`../../fixtures/${game}.json`];
  if (!load) throw new Error("No fixtures: run `python -m tests.games.client_fixtures` first.");
  return JSON.parse(await load());
}

/** Cards for ranks, in the order ♠ ♥ ♣ ♦: `cardsOf("334")` is 3s 3h 4s. */
export function cardsOf(ranks: string): Card[] {
  return [...ranks].map((rank, place) =>
    "BR".includes(rank) ? rank : rank + "shcd".charAt(place - ranks.indexOf(rank)),
  );
}

/** Ranks alone, low to high. */
export function spell(cards: readonly Card[]): string {
  return [...cards]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((card) => card.charAt(0))
    .join("");
}
