import { useMemo, useRef, useState } from "preact/hooks";
import { OnBack } from "../../browser/back";
import { noFling, useFinger } from "../../browser/finger";
import { preference } from "../../browser/preference";
import { useShortcuts } from "../../browser/shortcuts";
import { onTv } from "../../browser/tv";
import { cardName } from "../../ink/card";
import { sound } from "../../sound/speaker";
import { type Card, sortByCount, sortByRank } from "../cards";
import type { Choice } from "./choice";
import { Flier, useGaps, useGliding } from "./gliding";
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
  /** The rank that is wild. */
  wild?: string;
  /** Cards that come now fly in one by one. */
  dealing: boolean;
}

export function Hand({ cards, choice, fresh = [], wild, dealing }: HandProps) {
  const t = words();
  const shown = (byCount.value ? sortByCount : sortByRank)(cards);
  const { swept, start } = useSweep(shown, choice);
  const row = useRef<HTMLDivElement>(null);
  const laid = useGaps(shown);
  useGliding(row, laid);
  const sort = () => {
    sound("pick");
    byCount.value = !byCount.value;
  };
  useShortcuts({ s: sort });
  const order = byCount.value ? t.byCount : t.byRank;
  const perRow = Math.ceil(laid.length / Math.ceil(laid.length / UPRIGHT_ROW)) || 1;
  // Not a custom property, which on each change would restyle every card.
  const uprightWidth = `calc(${perRow - 0.9} * var(--step) + var(--w))`;
  return (
    <>
      {onTv && choice.cards.length > 0 && <OnBack onBack={choice.lower} />}
      <fieldset class="hand" aria-label={t.hand}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens for its buttons */}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: a key on a button is a click */}
        <div
          ref={row}
          class="held"
          style={{ width: uprightWidth }}
          {...noFling}
          onPointerDown={(event) => event.button === 0 && event.isPrimary && withCard(event, start)}
          // A pointer's tap is a sweep of one card. This is for keys and screen readers.
          onClick={(event) => event.detail === 0 && withCard(event, choice.tap)}
        >
          {laid.map((card, index) =>
            shown.includes(card) ? (
              <Held
                key={card}
                card={card}
                look={`${swept.includes(card) ? "swept" : ""} ${fresh.includes(card) ? "fresh" : ""} ${card[0] === wild ? "wild" : ""}`}
                raised={choice.cards.includes(card)}
                last={card === shown[shown.length - 1]}
                dealtInMs={dealing ? index * DEAL_GAP_MS : undefined}
              />
            ) : (
              <i key={card} />
            ),
          )}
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

function withCard({ target }: Event, use: (card: Card) => void): void {
  const card = (target as Element).closest<HTMLElement>("[data-card]")?.dataset.card;
  if (card) use(card);
}

interface HeldProps {
  card: Card;
  look: string;
  raised: boolean;
  last: boolean;
  dealtInMs: number | undefined;
}

/** A table renders on every move, and a card that has not changed is skipped. */
function Held({ card, look, raised, last, dealtInMs }: HeldProps) {
  const name = cardName(card);
  return useMemo(
    () => (
      <button
        type="button"
        class={look}
        data-card={card}
        data-preferred={last ? 1 : undefined}
        aria-label={name}
        aria-pressed={raised}
      >
        <Flier card={card} dealtInMs={dealtInMs} />
      </button>
    ),
    [name, look, raised, last],
  );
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
  useFinger(move, lift, cancel);
  return { swept: between(), start: (card: Card) => span([card, card]) };
}
