import type { Deal, Dealing } from "../../fair/observed";
import { type Card, pileAt } from "../cards";
import { CARDS, LEVELS, same, without } from "../two-decks/cards";
import { isJoker } from "./order";
import type { GameEvent, ShengjiView } from "./types.gen";
import { advance, DEALT_EACH, KITTY, namedBy } from "./view";

function isLevelRight({ options, level, levels }: ShengjiView, { carry }: Deal): boolean {
  if (!options.climb) return level === carry.level;
  const carried = String(carry.levels ?? "22");
  return levels.join("") === carried && level === carried[Number(carry.dealer ?? 0) % 2];
}

/** The trump and the dealer follow from the last bid, or with none from the shuffle. */
function isDeclaredRight(
  { bids, trump, turned, dealer }: ShengjiView,
  { carry, drawn }: Deal,
  first: Card,
): boolean {
  if (trump === null) return dealer === (carry.dealer ?? null);
  const last = bids[bids.length - 1];
  return (
    dealer === (carry.dealer ?? last?.seat ?? drawn) &&
    trump === namedBy(last?.cards[0] ?? first) &&
    turned === (last ? null : first)
  );
}

export const dealing: Dealing<ShengjiView, GameEvent> = {
  deck: CARDS,
  sealed: false,
  drawing: (rules, deal, draw) =>
    rules.climb ? deal : { ...deal, carry: { ...deal.carry, level: LEVELS.charAt(draw(LEVELS.length)) } },
  advance,
  agrees(view, deal) {
    const deck = deal.deck as Card[];
    const kitty = deck.slice(-KITTY);
    const dealtTo = (seat: number) => pileAt(deck, seat, DEALT_EACH).slice(0, view.dealt);
    const hasKitty = (seat: number) => view.trump !== null && seat === view.dealer;
    const hadBy = (seat: number) => [...dealtTo(seat), ...(hasKitty(seat) ? kitty : [])];
    const isWithin = (cards: Card[], pile: Card[]) => without(cards, pile).length === 0;
    const holdsItsPile = (seat: number) => {
      const played = view.plays.flatMap((one) => (one.seat === seat ? one.cards : []));
      // The count of a deal comes just before its card, so a hand may be short of its pile, but never other.
      const own = seat === view.seat ? view.hand : [];
      return isWithin([...played, ...own, ...(hasKitty(seat) ? view.bottom : [])], hadBy(seat));
    };
    const isBid = (card: Card) => isJoker(card) || card[0] === view.level;
    const isWhole =
      view.seat === null || view.plays.length === 0 || view.hand.length === view.counts[view.seat];
    return (
      isLevelRight(view, deal) &&
      isDeclaredRight(view, deal, kitty[0] ?? "") &&
      isWhole &&
      (view.kitty.length === 0 || same(view.kitty, kitty)) &&
      view.bids.every(({ seat, cards }) => cards.every(isBid) && isWithin(cards, dealtTo(seat))) &&
      view.misthrows.every(({ seat, cards }) => isWithin(cards, hadBy(seat))) &&
      [0, 1, 2, 3].every(holdsItsPile)
    );
  },
};
