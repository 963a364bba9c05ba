/** 癞子, as in wilds.py. A play's `cards` are the real ones. Its body and `extras` are what they are shown as. */
import { type Card, lowToHigh } from "../cards";
import { beats, isRefusal, type Play, type Refusal } from "../shedding/rulebook";
import {
  ACE,
  BIG_JOKER,
  body,
  count,
  hasBothJokers,
  minus,
  NOTHING,
  plus,
  type Reading,
  SMALL_JOKER,
  selections,
  size,
  type Tally,
  TWO,
} from "../shedding/tally";
import { judge, ROCKET, SHAPES, type Shape } from "./plays";

export const LETTERS = "3456789TJQKA2BR";

export const wildsIn = (cards: Tally, wild: number): Tally => body(count(cards, wild), 1, wild);
const lacking = (naturals: Tally, wanted: Tally) => minus(wanted, naturals).map((one) => Math.max(0, one));

export interface Wildness {
  wild: number;
  toBeat: Play | null;
  strict: boolean;
}

/** With no `stands`, the wild cards are themselves. */
export function judgeWild(
  cards: Tally,
  stands: Tally,
  { wild, toBeat, strict }: Wildness,
): Reading | Refusal {
  const wilds = wildsIn(cards, wild);
  const whole = size(stands) > 0 ? plus(minus(cards, wilds), stands) : cards;
  const isAlone = size(cards) === size(wilds);
  if (
    (isAlone && count(whole, wild) < size(cards)) ||
    size(stands.slice(SMALL_JOKER)) > 0 ||
    Math.max(...whole) > 4
  )
    return { code: "cannot_stand", params: {} };
  if (size(whole) === 4 && whole.includes(4)) {
    const kind = isAlone ? "wild_bomb" : size(wilds) > 0 ? "soft_bomb" : "bomb";
    const bomb = { kind, length: 1, top: whole.indexOf(4), cards, extras: NOTHING };
    return !toBeat || beats(bomb, toBeat) ? bomb : { code: "too_low", params: {} };
  }
  const made = judge(whole, toBeat, strict);
  return isRefusal(made) ? made : { ...made, cards };
}

/** Each play in which a wild card stands only for a card that the hand has run out of. */
export function wildOptions(hand: Tally, rules: Wildness, exactly = false): Reading[] {
  const naturals = minus(hand, wildsIn(hand, rules.wild));
  const found = new Map<string, Reading>();
  for (const wanted of withinReach(hand, rules, exactly)) {
    const stands = lacking(naturals, wanted);
    if (size(stands) > count(hand, rules.wild)) continue;
    const made = judgeWild(plus(minus(wanted, stands), body(size(stands), 1, rules.wild)), stands, rules);
    if (!isRefusal(made)) found.set(wanted.join(""), made);
  }
  return [...found.values()];
}

function withinReach(hand: Tally, { wild, toBeat }: Wildness, exactly: boolean): Tally[] {
  const naturals = minus(hand, wildsIn(hand, wild));
  const found = hasBothJokers(hand) && !(exactly && size(hand) > 2) ? [ROCKET.cards] : [];
  for (const shape of SHAPES) {
    if (toBeat && shape.kind !== toBeat.kind && shape.kind !== "bomb") continue;
    for (let length = shape.shortest; length <= shape.longest; length++) {
      if (exactly && length * (shape.width + shape.singles + 2 * shape.pairs) !== size(hand)) continue;
      for (let top = length - 1; top <= (length > 1 ? ACE : shape.width > 1 ? TWO : BIG_JOKER); top++) {
        const core = body(shape.width, length, top);
        const left = count(hand, wild) - size(lacking(naturals, core));
        if (left < 0) continue;
        const spare = plus(lacking(core, naturals), body(left, 1, wild));
        for (const extras of extrasFor(spare, left, shape, length)) found.push(plus(core, extras));
      }
    }
  }
  return found;
}

function extrasFor(spare: Tally, wilds: number, { singles, pairs }: Shape, length: number): Tally[] {
  if (pairs === 0) return selections(spare, singles * length);
  const pool = spare.map((copies, rank) =>
    rank >= SMALL_JOKER ? 0 : Number(copies >= (wilds ? 1 : 2)) + Number(copies === 4),
  );
  return selections(pool, pairs * length).map((chosen) => plus(chosen, chosen));
}

/** What its wild cards stand for. Nothing, if each is itself. */
export function standsIn({ kind, length, top, cards, extras }: Reading, wild: number): string {
  if (kind === "rocket") return "";
  const shown = plus(body((size(cards) - size(extras)) / length, length, top), extras);
  const stands = plus(minus(shown, cards), wildsIn(cards, wild));
  if (size(stands) === count(stands, wild)) return "";
  return stands.map((copies, rank) => LETTERS.charAt(rank).repeat(copies)).join("");
}

/** The cards as they lie on the table: each wild one starred, with the face of what it stands for. */
export function facesOf(cards: readonly Card[], stands: string, wild: string): Card[] {
  const ranks = [...stands];
  return lowToHigh(cards).map((card) => (card[0] === wild ? `${ranks.pop() ?? wild}${card[1]}*` : card));
}
