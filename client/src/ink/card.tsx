import { useMemo } from "preact/hooks";
import type { Card } from "../games/cards";
import { words } from "../text/words";
import { pictureOf } from "./picture";
import "./card.css";

type Suit = "s" | "h" | "c" | "d";

// Part of the cards' design, so the same in every language.
const BRUSH_JOKERS: Record<string, string> = { B: "小王", R: "大王" };

// Shapes in a 20 by 20 box, because a phone would draw the characters as emoji.
export const PIPS: Record<Suit, string> = {
  s: "M10 0C7 5 1 8 1 12.5C1 17 7 18 9.2 14Q9 18 6.5 20H13.5Q11 18 10.8 14C13 18 19 17 19 12.5C19 8 13 5 10 0",
  h: "M10 19.5C7 14 .5 11 .5 6C.5 0 8.5 -.5 10 5C11.5 -.5 19.5 0 19.5 6C19.5 11 13 14 10 19.5",
  c: "M7.6 8.7A4.6 4.6 0 1 1 12.4 8.7A4.6 4.6 0 1 1 10.8 13.5Q11 18 13.5 20H6.5Q9 18 9.2 13.5A4.6 4.6 0 1 1 7.6 8.7",
  d: "M10 0Q13.5 5.5 18 10Q13.5 14.5 10 20Q6.5 14.5 2 10Q6.5 5.5 10 0",
};

/** Redraws a pip in its place. A `transform` would be one more piece for the browser to assemble in every frame. */
function placed(pip: string, left: number, top: number, scale: number): string {
  return pip.replace(/([A-Y])([^A-Z]+)/g, (_, command: string, list: string) => {
    const numbers = list.split(" ").map(Number);
    // An arc begins with its radii, a rotation and two flags.
    const [rx = 0, ry = 0, ...flags] = command === "A" ? numbers.splice(0, 5) : [];
    const arc = command === "A" ? [rx * scale, ry * scale, ...flags] : [];
    const points = numbers.map((length, index) => length * scale + (index % 2 ? top : left));
    return command + [...arc, ...points].map((number) => Math.round(number * 100) / 100).join(" ");
  });
}

const drawnAt = (left: number, top: number, scale: number) =>
  new Map(Object.entries(PIPS).map(([suit, pip]) => [suit, placed(pip, left, top, scale)]));

const INDEX_PIPS = drawnAt(10, 47, 1.2);
const EMBLEM_PIPS = drawnAt(44, 84, 2.3);
const COURTS = ["J", "Q", "K", "B", "R"] as const;

const indexOf = (card: Card) => card.charAt(0).replace("T", "10");

export function cardName(card: Card): string {
  const t = words();
  return card === "B" || card === "R"
    ? t.jokers[card]
    : t.card(t.suits[card.charAt(1) as Suit], indexOf(card));
}

/** A table renders on every move, and Preact skips a drawing that it has already seen. */
export function CardFace({ card }: { card: Card }) {
  return useMemo(() => drawFace(card), [card]);
}

function drawFace(card: Card) {
  const suit = card.charAt(1);
  const joker = BRUSH_JOKERS[card];
  const court = COURTS.find((rank) => card.startsWith(rank));
  const index = indexOf(card);
  return (
    <svg
      class={`card${/[hdR]/.test(card) ? " red" : ""}${card.endsWith("*") ? " wild" : ""}`}
      viewBox="0 0 100 142"
      aria-hidden="true"
    >
      {court ? <Figure rank={court} /> : <path class="card-emblem" d={EMBLEM_PIPS.get(suit)} />}
      {joker ? (
        <text class="card-brush" font-size="33" x="21 21" y="34 65">
          {joker}
        </text>
      ) : (
        <>
          <text
            class="card-index"
            x="22"
            y="37"
            textLength={index.length > 1 ? 34 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {index}
          </text>
          <path d={INDEX_PIPS.get(suit)} />
        </>
      )}
    </svg>
  );
}

function Figure({ rank }: { rank: (typeof COURTS)[number] }) {
  return <image class="card-emblem" href={pictureOf(["court", rank]).value} width="100" height="142" />;
}

export function CardBack({ count }: { count?: number }) {
  return <span class="card back">{count !== undefined && <b>{count}</b>}</span>;
}

/** Overlapping cards to look at. The style sheet sets their size, and they wrap when there is no room. */
export function Fan({ cards }: { cards: readonly Card[] }) {
  return (
    <span class="fan" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card, index) => (
        <span key={index} class="slot">
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}
