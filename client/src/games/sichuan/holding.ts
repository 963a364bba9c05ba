/** The player's tiles as the rack shows them, and what a tap or a drag does with one. */
import { useMemo, useState } from "preact/hooks";
import { toast } from "../../ink/toast";
import { act } from "../../net/hall";
import { sound } from "../../sound/speaker";
import type { Racked } from "../mahjong/rack";
import { countOf, inOrder, suitOf, type Tile, without } from "../mahjong/tiles";
import { suggestedSwap } from "./suggestions";
import type { SichuanView } from "./types.gen";
import { type Wait, waitsOf } from "./value";
import { discardable, hasWon } from "./view";
import { words } from "./words";

export interface Holding {
  tiles: Racked[];
  raised: Tile[];
  /** Of the hand as it is, or as it would be without the raised tile. */
  waits: Wait[];
  tap(tile: Racked): void;
  drag(tile: Racked): void;
}

const keyed = (tiles: Tile[]) =>
  tiles.map((tile, at) => ({ tile, key: `${tile} ${countOf(tile, tiles.slice(0, at))}` }));

/** Void tiles last, and then the tile just drawn. */
function inRack({ hand, drawn, draws, void: suit }: SichuanView): Tile[] {
  const apart = drawn && draws ? [drawn] : [];
  const rest = without(hand, apart);
  return [
    ...rest.filter((tile) => suitOf(tile) !== suit),
    ...rest.filter((tile) => suitOf(tile) === suit),
    ...apart,
  ];
}

export function useHolding(view: SichuanView, isAsked: boolean): Holding {
  const swapping = view.phase === "swap" && view.given.length === 0;
  const discarding = isAsked && view.phase === "turn";
  // A choice lasts until the player's next discard.
  const moment = `${swapping} ${view.discards.filter(([seat]) => seat === view.seat).length}`;
  const [choice, setChoice] = useState<{ moment: string; keys: string[] }>();
  const suggested = () => (swapping ? keyed(suggestedSwap(view.hand)).map(({ key }) => key) : []);
  const keys = choice?.moment === moment ? choice.keys : suggested();
  const waitsAfter = useMemo(() => {
    const tiles = discarding ? discardable(view) : [];
    return new Map(tiles.map((tile) => [tile, waitsOf(view, without(view.hand, [tile]))]));
  }, [view, discarding]);
  const waitsNow = useMemo(() => waitsOf(view, view.hand), [view]);
  const fresh = view.phase === "void" ? keyed(view.received).map(({ key }) => key) : [];
  const tiles = keyed(inRack(view)).map(({ tile, key }, at, all): Racked => {
    const looks = [
      suitOf(tile) === view.void && "dimmed",
      view.drawn && view.draws && at === all.length - 1 && "drawn",
      fresh.includes(key) && "fresh",
      waitsAfter.get(tile)?.length && "ready",
    ];
    return { tile, key, raised: keys.includes(key), look: looks.filter(Boolean).join(" ") };
  });
  const raised = inOrder(tiles.filter((one) => one.raised).map(({ tile }) => tile));
  const raise = (next: string[]) => {
    sound("pick");
    setChoice({ moment, keys: next });
  };
  const discard = ({ tile }: Racked) => {
    const { refusals } = words();
    if (waitsAfter.has(tile)) act(`discard ${tile}`);
    else toast(hasWon(view, view.seat) ? refusals.locked : refusals.voidFirst);
  };
  const tap = (one: Racked) => {
    if (one.raised) return discarding ? discard(one) : raise(keys.filter((key) => key !== one.key));
    const kept = swapping ? keys.filter((key) => suitOf(key) === suitOf(one.tile)).slice(-2) : [];
    raise([...kept, one.key]);
  };
  return {
    tiles,
    raised,
    waits: waitsAfter.get(raised[0] ?? "") ?? waitsNow,
    tap,
    drag: discarding ? discard : tap,
  };
}
