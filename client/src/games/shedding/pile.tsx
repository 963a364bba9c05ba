import { CardBack, Fan } from "../../ink/card";
import { type Card, sortByCount } from "../cards";
import { words } from "./words";
import "./pile.css";

const ALARM_AT = 2;

/** The cards that a seat has just played, body first, with the play's name. */
export function Pile({ cards, name }: { cards: readonly Card[]; name?: string }) {
  return (
    <div class="pile">
      <Fan cards={sortByCount(cards)} />
      {name && <span class="pile-name brush">{name}</span>}
    </div>
  );
}

/** What a seat has just said, such as 不出. */
export function Saying({ text, bold }: { text: string; bold?: boolean }) {
  return <span class={bold ? "saying brush bold" : "saying brush"}>{text}</span>;
}

export function CardsLeft({ count }: { count: number }) {
  const t = words();
  if (count === 0) return null;
  return (
    <div
      class={count <= ALARM_AT ? "cards-left alarm" : "cards-left"}
      role="img"
      aria-label={t.cardsLeft(count)}
    >
      <CardBack count={count} />
      {count <= ALARM_AT && <span class="tag red">{t.alarm(count)}</span>}
    </div>
  );
}

export function Splash({ name }: { name: string }) {
  return (
    <div class="splash brush" aria-hidden="true">
      {name}
    </div>
  );
}
