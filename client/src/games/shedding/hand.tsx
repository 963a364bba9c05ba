import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../../device/back";
import { preference } from "../../device/preference";
import { useShortcuts } from "../../device/shortcuts";
import { onTv } from "../../device/tv";
import { cardName } from "../../ink/card";
import { sound } from "../../sound/speaker";
import { type Card, sortByCount, sortByRank } from "../cards";
import type { Choice } from "./choice";
import { Flier, useGliding } from "./gliding";
import { words } from "./words";
import "./hand.css";

/** What fits across an upright phone with each card still as wide as a thumb. */
const UPRIGHT_ROW = 10;
const DEAL_GAP_MS = 32;

const byCount = preference("sort-by-count", false);

interface HandProps {
  cards: readonly Card[];
  choice: Choice;
  /** Cards to mark as just received. */
  fresh?: readonly Card[];
  /** Cards that come now fly in one by one. */
  dealing: boolean;
}

export function Hand({ cards, choice, fresh = [], dealing }: HandProps) {
  const t = words();
  const shown = (byCount.value ? sortByCount : sortByRank)(cards);
  const { swept, start } = useSweep(shown, choice);
  const row = useRef<HTMLDivElement>(null);
  useGliding(row, shown);
  const sort = () => {
    sound("pick");
    byCount.value = !byCount.value;
  };
  useShortcuts({ s: sort });
  const order = byCount.value ? t.byCount : t.byRank;
  const perRow = Math.ceil(shown.length / Math.ceil(shown.length / UPRIGHT_ROW)) || 1;
  return (
    <>
      {onTv && choice.cards.length > 0 && <LowerOnBack choice={choice} />}
      <fieldset class="hand" aria-label={t.hand}>
        <div ref={row} class="held" style={{ "--per-row": perRow }}>
          {shown.map((card, index) => (
            <button
              key={card}
              type="button"
              class={`${swept.includes(card) ? "swept" : ""} ${fresh.includes(card) ? "fresh" : ""}`}
              data-card={card}
              data-preferred={index === shown.length - 1 ? 1 : undefined}
              aria-label={cardName(card)}
              aria-pressed={choice.cards.includes(card)}
              onPointerDown={(event) => event.button === 0 && event.isPrimary && start(card)}
              // A pointer's tap is a sweep of one card. This is for keys and screen readers.
              onClick={(event) => event.detail === 0 && choice.tap(card)}
            >
              <Flier card={card} dealtInMs={dealing ? index * DEAL_GAP_MS : undefined} />
            </button>
          ))}
        </div>
      </fieldset>
      <button
        type="button"
        class="sort brush"
        hidden={shown.length < 2}
        aria-label={t.sort(order)}
        aria-keyshortcuts="S"
        onClick={sort}
      >
        {t.brush.sort}
      </button>
    </>
  );
}

/** A remote cannot tap the table. */
function LowerOnBack({ choice }: { choice: Choice }) {
  useBack(choice.lower);
  return null;
}

/** Follows a finger or the mouse from the card where it came down to the card where it lifts. */
function useSweep(shown: Card[], choice: Choice) {
  const ends = useRef<[Card, Card] | null>(null);
  const [, redraw] = useState(ends.current);
  const span = (next: [Card, Card] | null) => {
    ends.current = next;
    redraw(next);
  };
  const between = () => {
    const [from = -1, to = -1] = (ends.current ?? [])
      .map((card) => shown.indexOf(card))
      .sort((a, b) => a - b);
    return from < 0 ? [] : shown.slice(from, to + 1);
  };
  useLayoutEffect(() => {
    const cancel = () => span(null);
    const move = ({ clientX, clientY }: PointerEvent) => {
      if (!ends.current) return;
      const card = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-card]")
        ?.dataset.card;
      if (card && card !== ends.current[1]) span([ends.current[0], card]);
    };
    const lift = () => {
      const cards = between();
      if (cards.length > 1) choice.sweep(cards);
      else if (cards[0]) choice.tap(cards[0]);
      cancel();
    };
    addEventListener("pointermove", move);
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", cancel);
    return () => {
      removeEventListener("pointermove", move);
      removeEventListener("pointerup", lift);
      removeEventListener("pointercancel", cancel);
    };
  });
  return { swept: between(), start: (card: Card) => span([card, card]) };
}
