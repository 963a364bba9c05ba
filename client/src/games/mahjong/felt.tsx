/** The middle of a table for four: each seat's discards, round the compass. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { atSeat, flyIn } from "../../table/flight";
import { TileFace } from "./tile";
import { nameOf, type Tile } from "./tiles";
import "./felt.css";

/** Counter-clockwise from the viewer. */
export const SIDES = ["near", "right", "across", "left"];
const BRUSH_WINDS = "东南西北";
/** A river with more tiles than this has smaller ones. */
const ROOMY = 18;

interface RiverProps {
  seat: number;
  side: string;
  tiles: Tile[];
  marked: Tile | undefined;
  /** Its last tile is the latest on the table. */
  latest: boolean;
}

export function River({ seat, side, tiles, marked, latest }: RiverProps) {
  const river = useRef<HTMLDivElement>(null);
  const before = useRef(tiles.length);
  useLayoutEffect(() => {
    const element = river.current?.lastElementChild;
    if (element && tiles.length > before.current)
      flyIn([{ element, spot: atSeat(seat), ms: 240, scale: 1.6 }]);
    before.current = tiles.length;
  }, [tiles.length]);
  const kindOf = (tile: Tile, at: number) =>
    `${tile === marked ? "twin" : ""} ${latest && at === tiles.length - 1 ? "latest" : ""}`;
  return (
    <div
      ref={river}
      class={`discards at-${side}${tiles.length > ROOMY ? " long" : ""}`}
      role="img"
      aria-label={tiles.map(nameOf).join(", ") || "–"}
    >
      {tiles.map((tile, at) => (
        <TileFace key={at} tile={tile} kind={kindOf(tile, at)} />
      ))}
    </div>
  );
}

interface CompassProps {
  /** The dealer's place, and that of the seat on turn, from the viewer. */
  east: number;
  turn: number | undefined;
  children: ComponentChildren;
}

export function Compass({ east, turn, children }: CompassProps) {
  return (
    <div class="compass plate">
      {SIDES.map((side, place) => (
        <span
          key={side}
          class={`wind brush at-${side}${place === turn ? " lit" : ""}`}
          lang="zh-CN"
          aria-hidden="true"
        >
          {BRUSH_WINDS.charAt((place - east + 4) % 4)}
        </span>
      ))}
      {children}
    </div>
  );
}

/** Another's tiles, from behind. */
export function Backs({ count }: { count: number }) {
  return <span class="backs" style={{ "--count": count }} />;
}
