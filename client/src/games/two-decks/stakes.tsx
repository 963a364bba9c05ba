import type { ComponentChildren } from "preact";
import type { TableState } from "../../net/table";
import { grouped } from "../../text/numbers";
import { words as shedding } from "../shedding/words";
import { partnerOf, rankName } from "./cards";
import { words } from "./words";

interface StakesProps {
  view: { seat: number | null; base: number; level: string; levels: readonly string[] };
  /** Beside the level. */
  children?: ComponentChildren;
}

/** The level being played, and in a climb each side's own. */
export function Stakes({ view, children }: StakesProps) {
  const t = words();
  const side = (view.seat ?? 0) % 2;
  const [ours, theirs] = [view.levels[side], view.levels[1 - side]];
  return (
    <p class="level-plaque">
      <b>{t.playing(rankName(view.level))}</b>
      {children}
      {ours && theirs
        ? t.levels(rankName(ours), rankName(theirs))
        : `${shedding().base} ${grouped(view.base)}`}
    </p>
  );
}

export function PartnerTag({ table, seat }: { table: TableState; seat: number }) {
  return table.seat === partnerOf(seat) ? <span class="tag partner">{words().partner}</span> : null;
}
