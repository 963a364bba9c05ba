import type { Deal, Dealing } from "../../fair/observed";
import { type Card, pileAt } from "../cards";
import { CARDS, LEVELS, same, without } from "../two-decks/cards";
import type { GameEvent, GuandanView } from "./types.gen";
import { advance, cardsOf } from "./view";

const LOTS = [...LEVELS].map((level) => `L${level}`);
const DECK = [...CARDS, ...LOTS];

function isLevelRight(view: GuandanView, { deck, carry }: Deal): boolean {
  if (!view.options.climb) return deck.find((card) => LOTS.includes(card ?? "")) === `L${view.level}`;
  const levels = String(carry.levels ?? "22");
  return view.levels.join("") === levels && view.level === levels[Number(String(carry.out ?? 0)[0]) % 2];
}

export const dealing: Dealing<GuandanView, GameEvent> = {
  deck: DECK,
  sealed: false,
  advance,
  agrees(view, deal) {
    const cards = deal.deck.filter((card): card is Card => !LOTS.includes(card ?? ""));
    const first = view.dues[0]?.[0] ?? Number(String(deal.carry.out ?? deal.drawn)[0]);
    const holdsItsPile = (count: number, seat: number) => {
      const had = [
        ...pileAt(cards, seat, 27),
        ...view.gifts.flatMap((one) => (one.to === seat ? [one.card] : [])),
      ];
      const gone = [
        ...view.gifts.flatMap((one) => (one.seat === seat ? [one.card] : [])),
        ...view.plays.flatMap((laid) => (laid.seat === seat ? cardsOf(laid) : [])),
      ];
      const left = without(had, gone);
      return (
        left.length + gone.length === had.length &&
        left.length === count &&
        (seat !== view.seat || same(view.hand, left)) &&
        (view.revealed.length === 0 || same(view.revealed[seat] ?? [], left))
      );
    };
    return (
      isLevelRight(view, deal) &&
      (view.plays[0]?.seat ?? first) === first &&
      view.counts.length === 4 &&
      view.counts.every(holdsItsPile)
    );
  },
};
