import { useRef } from "preact/hooks";
import { noFling, useFinger } from "../../browser/finger";
import { TileFace } from "./tile";
import { nameOf, type Tile } from "./tiles";
import "./rack.css";

/** How far up a tile is dragged to be discarded, in its own heights. */
const DRAG_REACH = 0.7;

export interface Racked {
  tile: Tile;
  /** The same for as long as this tile stays in the hand. */
  key: string;
  raised: boolean;
  /** Any of "dimmed", "drawn", "fresh" and "ready". */
  look: string;
}

interface RackProps {
  tiles: Racked[];
  label: string;
  onTap(tile: Racked): void;
  onDrag(tile: Racked): void;
}

/** The player's own tiles. */
export function Rack({ tiles, label, onTap, onDrag }: RackProps) {
  const held = useRef<{ tile: Racked; face: HTMLElement; x: number; y: number }>();
  const move = ({ clientX, clientY }: PointerEvent) => {
    const { face, x = 0, y = 0 } = held.current ?? {};
    if (face && y - clientY > 8) face.style.transform = `translate(${clientX - x}px, ${clientY - y}px)`;
  };
  const release = ({ type, clientY }: PointerEvent) => {
    if (!held.current) return;
    const { tile, face, y } = held.current;
    held.current = undefined;
    face.style.transform = "";
    if (type === "pointerup") (y - clientY > face.offsetHeight * DRAG_REACH ? onDrag : onTap)(tile);
  };
  useFinger(move, release, release);
  return (
    <fieldset class={tiles.length % 3 === 1 ? "rack awaiting" : "rack"} aria-label={label}>
      {tiles.map((one, at) => (
        <button
          key={one.key}
          type="button"
          class={one.look}
          data-card={one.tile}
          data-preferred={at === tiles.length - 1 ? 1 : undefined}
          aria-label={nameOf(one.tile)}
          aria-pressed={one.raised}
          {...noFling}
          onPointerDown={({ button, currentTarget, clientX: x, clientY: y }) => {
            if (button === 0)
              held.current = { tile: one, face: currentTarget.firstChild as HTMLElement, x, y };
          }}
          // A pointer is followed above. This is for keys and screen readers.
          onClick={({ detail }) => detail === 0 && onTap(one)}
        >
          <TileFace tile={one.tile} />
        </button>
      ))}
    </fieldset>
  );
}
