import { type Meld, tilesOf } from "../mahjong/sets";
import { COPIES, countOf, inOrder, type Tile, without } from "../mahjong/tiles";
import type { Discard, GameEvent, SichuanView } from "./types.gen";

export const SEATS = 4;
export const WALL = 55;

/** A claimed tile stays among the discards, so a set has only these besides. */
const FROM_HAND = { pung: 2, kong: 3, hidden: 4, added: 2 };

export const ownPart = (meld: Meld): Tile[] => tilesOf(meld).slice(0, FROM_HAND[meld.kind]);

const at = <T>(values: T[], seat: number, change: (value: T) => T): T[] =>
  values.map((value, index) => (index === seat ? change(value) : value));

function parting(view: SichuanView, seat: number, tiles: Tile[]): SichuanView {
  const hand = seat === view.seat ? without(view.hand, tiles) : view.hand;
  return {
    ...view,
    hand,
    counts: at(view.counts, seat, (count) => count - tiles.length),
    drawn: null,
    choices: [],
  };
}

function claimed(view: SichuanView): SichuanView {
  const discards = at(
    view.discards,
    view.discards.length - 1,
    ([seat, tile, adding]): Discard => [seat, tile, adding, true],
  );
  return { ...view, discards };
}

export function advance(view: SichuanView, event: GameEvent): SichuanView {
  switch (event.e) {
    case "chose": {
      const counts = at(view.counts, event.seat, (count) => (view.phase === "swap" ? count - 3 : count));
      return { ...view, counts, chosen: at(view.chosen, event.seat, () => true) };
    }
    case "gave":
      return { ...view, hand: without(view.hand, event.tiles), given: event.tiles };
    case "swapped":
      return {
        ...view,
        phase: "void",
        counts: view.counts.map((count) => count + 3),
        chosen: view.chosen.map(() => false),
      };
    case "received":
      return { ...view, hand: inOrder([...view.hand, ...event.tiles]), received: event.tiles };
    case "named":
      return { ...view, void: event.suit };
    case "voided":
      return { ...view, phase: "turn", voids: event.suits };
    case "drew": {
      const draws = view.draws + (event.replacement ? "abcd" : "0123").charAt(event.seat);
      return {
        ...view,
        phase: "turn",
        turn: event.seat,
        draws,
        counts: at(view.counts, event.seat, (count) => count + 1),
        choices: [],
      };
    }
    case "took":
      return {
        ...view,
        drawn: event.tile,
        hand: view.draws ? inOrder([...view.hand, event.tile]) : view.hand,
      };
    case "may":
      return { ...view, choices: event.choices };
    case "discarded": {
      const discard: Discard = [event.seat, event.tile, event.adding ?? false, false];
      return {
        ...parting(view, event.seat, [event.tile]),
        phase: "claims",
        discards: [...view.discards, discard],
      };
    }
    case "melded": {
      const { seat, meld } = event;
      const after = parting(
        meld.kind === "hidden" ? view : claimed(view),
        seat,
        meld.kind === "added" ? [] : ownPart(meld),
      );
      const declare = (melds: Meld[]) =>
        meld.kind === "added" ? melds.map((one) => (one.tile === meld.tile ? meld : one)) : [...melds, meld];
      return { ...after, phase: "turn", turn: seat, melds: at(view.melds, seat, declare) };
    }
    case "won": {
      const after = event.giver === null ? parting(view, event.seat, [event.tile]) : claimed(view);
      return { ...after, wins: [...view.wins, event], choices: [] };
    }
    case "paid":
      return { ...view, payments: [...view.payments, event] };
    case "revealed":
      return { ...view, phase: "over", revealed: event, choices: [] };
  }
}

/** What the hall will say first if it accepts the action. What comes of a claim is not known yet. */
export function foresee({ seat }: SichuanView, action: string): GameEvent {
  const [verb, ...tiles] = action.split(" ");
  if (verb === "discard") return { e: "discarded", seat: seat ?? 0, tile: tiles[0] ?? "" };
  return verb === "swap" ? { e: "gave", tiles } : { e: "may", choices: [] };
}

export const hasWon = (view: SichuanView, seat: number | null): boolean =>
  view.wins.some((won) => won.seat === seat);

export const netOf = ({ payments }: Pick<SichuanView, "payments">, seat: number): number =>
  payments.reduce(
    (net, { payer, payee, amount }) => net + (payee === seat ? amount : payer === seat ? -amount : 0),
    0,
  );

/** A winner who plays on lets go of what it drew. Anyone else is first rid of the void suit. */
export function discardable(view: SichuanView): Tile[] {
  if (hasWon(view, view.seat)) return view.drawn ? [view.drawn] : [];
  const voided = view.hand.filter((tile) => tile.endsWith(view.void ?? "none"));
  return [...new Set(voided.length > 0 ? voided : view.hand)];
}

/** The copies that may be in the wall or in another's hand. */
export function unseen(view: SichuanView, tile: Tile): number {
  const selfDrawn = view.wins.filter(({ giver }) => giver === null).map((won) => won.tile);
  const seen = [
    ...view.hand,
    ...view.discards.map((one) => one[1]),
    ...selfDrawn,
    ...view.melds.flat().flatMap(ownPart),
  ];
  return COPIES - countOf(tile, seen);
}
