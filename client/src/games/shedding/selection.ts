/** Raising cards. Help is given only on the first touch: once a card is raised, the player is choosing. */

import { type Card, rankOf } from "../cards";
import { bottomOf, isBomb, isRefusal, type Rulebook } from "./rulebook";
import { ACE, body, take, tally, tops } from "./tally";

/** How many ranks a rough drag may overshoot a run by. */
const OVERSHOOT = 2;

export function tap(book: Rulebook, hand: readonly Card[], selected: readonly Card[], card: Card): Card[] {
  const needsHelp = selected.length === 0 && !book.leading && isRefusal(book.judge([card]));
  return toggle(hand, selected, (needsHelp && bodyAround(book, card)) || [card]);
}

export function sweep(
  book: Rulebook,
  hand: readonly Card[],
  selected: readonly Card[],
  swept: readonly Card[],
): Card[] {
  const needsHelp = selected.length === 0 && isRefusal(book.judge(swept));
  return toggle(hand, selected, (needsHelp && runWithin(book, swept)) || swept);
}

function toggle(hand: readonly Card[], selected: readonly Card[], touched: readonly Card[]): Card[] {
  return hand.filter((card) => selected.includes(card) !== touched.includes(card));
}

/** The body of a play that beats and has this card in it, a bomb only if need be. Extras are the player's. */
function bodyAround(book: Rulebook, card: Card): Card[] | undefined {
  let bomb: Card[] | undefined;
  for (const hint of book.hints()) {
    const play = book.judge(hint);
    if (isRefusal(play)) continue;
    const cards = hint.filter(
      (one) => isBomb(play) || (bottomOf(play) <= rankOf(one) && rankOf(one) <= play.top),
    );
    const twin = cards.includes(card) ? card : cards.find((one) => rankOf(one) === rankOf(card));
    if (twin === undefined) continue;
    if (!isBomb(play)) return cards.map((one) => (one === twin ? card : one));
    bomb = cards;
  }
  return bomb;
}

/** The playable run with the most ranks, then the most cards. Two ranks may be the start of a 飞机. */
function runWithin(book: Rulebook, swept: readonly Card[]): Card[] | undefined {
  const cards = tally(swept);
  const ranks = cards.filter((copies) => copies > 0).length;
  const shortest = book.leading ? Math.max(3, ranks - OVERSHOOT) : 2;
  for (let length = Math.min(ranks, ACE + 1); length >= shortest; length--) {
    for (const width of [3, 2, 1]) {
      const runs = tops(cards, width, length).map((top) => take(swept, body(width, length, top)));
      const run = runs.find((one) => !isRefusal(book.judge(one)));
      if (run) return run;
    }
  }
  return undefined;
}
