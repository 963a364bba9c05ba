/** Keeping a seat's view up to date, and reading the table from it. */
import { type Card, lowToHigh } from "../cards";
import { partnerOf, without } from "../two-decks/cards";
import { type Kind, type Play, power, wildOf } from "./plays";
import type { GameEvent, GuandanView, Laid } from "./types.gen";

export const cardsOf = (laid: Laid): Card[] => laid.cards ?? [];

export const playOf = (laid: Laid): Play | null =>
  laid.kind ? { kind: laid.kind, top: laid.top ?? "", size: cardsOf(laid).length } : null;

/** The view that the server would send after this event. */
export function advance(view: GuandanView, event: GameEvent): GuandanView {
  if (event.e === "revealed") return { ...view, revealed: event.hands };
  const { seat } = event;
  const cards = event.e === "gave" ? [event.card] : cardsOf(event);
  const to = event.e === "gave" ? event.to : -1;
  const counts = view.counts.map((count, at) => count - (at === seat ? cards.length : 0) + Number(at === to));
  const kept = view.seat === seat ? without(view.hand, cards) : view.hand;
  const next = { ...view, counts, hand: view.seat === to ? lowToHigh([...kept, ...cards]) : kept };
  if (event.e === "gave") return { ...next, gifts: [...view.gifts, event] };
  return { ...next, plays: [...view.plays, event], out: counts[seat] ? view.out : [...view.out, seat] };
}

/** What the hall will say if it accepts the player's action. */
export function foresee(view: GuandanView, action: string): GameEvent {
  const [named = "", declared = ""] = action.split(" = ");
  const [verb, ...cards] = named.split(" ");
  const seat = view.seat ?? 0;
  if (verb === "give")
    return { e: "gave", seat, to: view.dues.find(([giver]) => giver === seat)?.[1] ?? 0, card: cards.join() };
  const [kind, top = ""] = declared.split(" ");
  return { e: "laid", seat, cards: lowToHigh(cards), kind: (kind || null) as Kind | null, top };
}

/** The last play, and whether every other seat that has cards has passed it. */
export function lastPlay({ plays, counts }: GuandanView): { laid: Laid; at: number; won: boolean } | null {
  const at = plays.map(({ kind }) => !!kind).lastIndexOf(true);
  const laid = plays[at];
  if (!laid) return null;
  const others = counts.filter((count, seat) => count > 0 && seat !== laid.seat).length;
  return { laid, at, won: plays.length - 1 - at >= others };
}

export function toBeat(view: GuandanView): Play | null {
  const last = lastPlay(view);
  return last && !last.won ? playOf(last.laid) : null;
}

/** 接风: the seat that leads because nobody beat its partner's last cards. */
export function heir(view: GuandanView): number | null {
  const last = lastPlay(view);
  return last?.won && view.counts[last.laid.seat] === 0 ? partnerOf(last.laid.seat) : null;
}

/** For each seat, its last turn in this trick. A play clears the passes before it, and a won trick all. */
export function showing(view: GuandanView): (Laid | undefined)[] {
  let shown: (Laid | undefined)[] = [];
  let [holder, passes] = [0, 0];
  const counts = [...view.counts];
  for (const laid of view.plays) counts[laid.seat] = (counts[laid.seat] ?? 0) + cardsOf(laid).length;
  for (const laid of view.plays) {
    counts[laid.seat] = (counts[laid.seat] ?? 0) - cardsOf(laid).length;
    if (laid.kind) shown = shown.map((earlier) => (earlier?.kind ? earlier : undefined));
    shown[laid.seat] = laid;
    if (laid.kind) [holder, passes] = [laid.seat, 0];
    else if (++passes >= counts.filter((count, seat) => count > 0 && seat !== holder).length) shown = [];
  }
  return shown;
}

export type Due = "tribute" | "return";

/** What the due with this number is. */
export const dueAt = ({ dues }: GuandanView, number: number): Due | null =>
  number >= dues.length ? null : 2 * number < dues.length ? "tribute" : "return";

/** A tribute is a highest card that is not wild. A return is from 2 to 10, and seldom of the level. */
export function giveable({ hand, level, revision }: GuandanView, due: Due): Card[] {
  const strength = (card: Card) => power(card.charAt(0), level);
  const cards = [...new Set(hand)].filter((card) => due === "return" || card !== wildOf(level));
  const small = due === "return" ? cards.filter((card) => /^[2-9T]/.test(card)) : [];
  const plain = small.filter((card) => card.charAt(0) !== level || revision === 1);
  if (plain.length > 0) return plain;
  const wanted = (due === "tribute" ? Math.max : Math.min)(...cards.map(strength));
  return cards.filter((card) => small.includes(card) || strength(card) === wanted);
}
