import { useState } from "preact/hooks";
import { sound } from "../../sound/speaker";
import type { Card } from "../cards";
import { prepareHints } from "./prepare-hints";
import type { Rulebook } from "./rulebook";
import { sweep, tap } from "./selection";

/** The cards that the player has raised. They stay raised through turns and updates until they are played. */
export interface Choice {
  cards: Card[];
  /** They are what 提示 offered, untouched. */
  hinted: boolean;
  tap(card: Card): void;
  sweep(cards: Card[]): void;
  hint(): void;
  lower(): void;
}

export function useChoice(book: Rulebook, hand: readonly Card[]): Choice {
  const [{ raised, hinted }, set] = useState({ raised: [] as Card[], hinted: false });
  // Filtered, not forgotten: the cards of a refused play come back still raised.
  const held = (cards: Card[]) => cards.filter((card) => hand.includes(card));
  const change = (next: (cards: Card[]) => Card[], hinted = false) =>
    set((last) => ({ raised: next(held(last.raised)), hinted }));
  const pick: typeof change = (next, hinted) => {
    sound("pick");
    change(next, hinted);
  };
  return {
    cards: held(raised),
    hinted,
    tap: (card) => pick((cards) => tap(book, hand, cards, card)),
    sweep: (swept) => pick((cards) => sweep(book, hand, cards, swept)),
    hint: () => void prepareHints(book, () => pick((cards) => hintAfter(book.hints(), cards), true)),
    lower: () => change(() => []),
  };
}

function hintAfter(hints: Card[][], cards: Card[]): Card[] {
  const current = hints.findIndex(
    (hint) => hint.length === cards.length && hint.every((card) => cards.includes(card)),
  );
  return hints[(current + 1) % hints.length] ?? cards;
}
