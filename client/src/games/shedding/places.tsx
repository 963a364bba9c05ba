import type { ComponentChildren } from "preact";
import type { TableState } from "../../net/table";
import { placeOf } from "../../table/seat";
import "./places.css";
import "./busts.css";

const PLACES = ["near", "right", "left"];
const FOUR_PLACES = ["near", "right", "across", "left"];

interface PlaceProps {
  table: TableState;
  seat: number;
  /** Who sits there. */
  sitter: ComponentChildren;
  /** Placed by its own style. */
  aside?: ComponentChildren;
  /** What lies on the table before them. */
  children: ComponentChildren;
}

/** One side of a table for two, three or four. */
export function Place({ table, seat, sitter, aside, children }: PlaceProps) {
  const places = table.sitters.length === 4 ? FOUR_PLACES : PLACES;
  return (
    <section class={`place ${places[placeOf(table, seat)]}`} aria-label={table.sitters[seat]?.name}>
      <div class="sitter">{sitter}</div>
      <div class="before">{children}</div>
      {aside}
    </section>
  );
}

interface ClothProps {
  onTap(): void;
  children: ComponentChildren;
}

/** The bare table. A tap on it lowers the raised cards. */
export function Cloth({ onTap, children }: ClothProps) {
  const tap = (event: PointerEvent) =>
    event.button === 0 && !(event.target as Element).closest("button") && onTap();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the right button plays, so its menu stays shut
    <div class="cloth" onPointerDown={tap} onContextMenu={(event) => event.preventDefault()}>
      {children}
    </div>
  );
}
