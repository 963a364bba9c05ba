import type { Deal, Dealing } from "../../fair/observed";
import { inOrder, KINDS, type Tile, without } from "../mahjong/tiles";
import type { GameEvent, SichuanView } from "./types.gen";
import { advance, ownPart, SEATS } from "./view";

const LOTS = ["L1", "L2", "L3"];
const DEALT_EACH = 13;

const isAmong = (some: Tile[], all: Tile[]) => without(all, some).length === all.length - some.length;
const same = (a: Tile[], b: Tile[]) => inOrder(a).join() === inOrder(b).join();

/** For each seat, the tiles that it was dealt and those that it has drawn. */
function supplies({ dealer, draws }: SichuanView, { deck }: Deal): { dealt: Tile[]; drawn: Tile[] }[] {
  const wall = deck.filter((tile): tile is Tile => !LOTS.includes(tile ?? ""));
  const seats = Array.from({ length: SEATS }, () => ({
    dealt: wall.splice(0, DEALT_EACH),
    drawn: [] as Tile[],
  }));
  seats[dealer]?.dealt.push(wall.shift() ?? "");
  for (const draw of draws)
    seats["0123abcd".indexOf(draw) % SEATS]?.drawn.push((draw < "a" ? wall.shift() : wall.pop()) ?? "");
  return seats;
}

function agrees(view: SichuanView, deal: Deal): boolean {
  const seats = supplies(view, deal);
  const giverOf = (seat: number) => (seat - view.swap_to + SEATS) % SEATS;
  const holdsItsOwn = (seat: number, hand: Tile[], given: Tile[], received: Tile[]) => {
    const { dealt = [], drawn = [] } = seats[seat] ?? {};
    const gone = [
      ...view.discards.filter((one) => one[0] === seat).map((one) => one[1]),
      ...(view.melds[seat] ?? []).flatMap(ownPart),
      ...view.wins.filter((won) => won.seat === seat && won.giver === null).map((won) => won.tile),
    ];
    return (
      isAmong(given, dealt) &&
      isAmong(received, seats[giverOf(seat)]?.dealt ?? []) &&
      same([...hand, ...gone, ...given], [...dealt, ...drawn, ...received])
    );
  };
  // A draw is told in two events, and between them the tile is not in the hand yet.
  const isSettled = view.hand.length === view.counts[view.seat ?? -1];
  const { hands = [], given = [] } = view.revealed ?? {};
  return (
    view.dealer === Number(deal.carry.dealer ?? deal.drawn) &&
    deal.deck.find((tile) => LOTS.includes(tile ?? "")) === `L${view.swap_to}` &&
    (view.drawn === null || view.hand.includes(view.drawn)) &&
    (view.seat === null || !isSettled || holdsItsOwn(view.seat, view.hand, view.given, view.received)) &&
    (!view.revealed ||
      seats.every((_, seat) =>
        holdsItsOwn(seat, hands[seat] ?? [], given[seat] ?? [], given[giverOf(seat)] ?? []),
      ))
  );
}

export const dealing: Dealing<SichuanView, GameEvent> = {
  deck: [...KINDS.flatMap((tile) => [tile, tile, tile, tile]), ...LOTS],
  sealed: false,
  advance,
  agrees,
};
