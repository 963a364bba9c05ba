/** The scroll beside the board: the moves, a word on the game, and the offers. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { upright } from "../../browser/stage";
import { Lettered } from "../../ink/button";
import type { TableState } from "../../net/table";
import { Offers, type OffersProps } from "./offers";
import { words } from "./words";

/** A replay has no clocks, and neither has a game that is over. */
export const isPlaying = (table: TableState): boolean => table.seat !== null && table.clocks.length > 0;

interface ScoresheetProps extends OffersProps {
  /** The game's own names for its endings. */
  reasons: Record<string, string>;
  /** Said when there is nothing more pressing. */
  note?: string | false;
  warning?: string | null;
  onRecord(): void;
  children: ComponentChildren;
}

export function Scoresheet({ reasons, note, warning, onRecord, children, ...offers }: ScoresheetProps) {
  const t = words();
  const { table, view } = offers;
  const asking = isPlaying(table) && view.offer?.seat === table.seat && t.asking[view.offer.kind];
  const notice = view.outcome ? { ...t.reasons, ...reasons }[view.outcome.reason] : asking || note;
  return (
    <aside class="scoresheet">
      <div class={warning ? "scoresheet-moves cautioned" : "scoresheet-moves"}>
        {children}
        <p class={warning ? "note caution" : "note"} aria-live="polite">
          {warning || notice}
        </p>
      </div>
      <nav>
        {table.seat !== null && isPlaying(table) && <Offers {...offers} seat={table.seat} />}
        <Lettered label={t.brush.record} onPress={onRecord} />
      </nav>
    </aside>
  );
}

interface MovesProps {
  names: readonly string[];
  /** The class of each round's first move. */
  opener: string;
  whole?: boolean;
}

/** The moves in pairs, with the latest in sight. */
export function Moves({ names, opener, whole }: MovesProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight),
    [names.length, upright.value],
  );
  const rounds = [...Array(Math.ceil(names.length / 2)).keys()];
  return (
    <ol class={whole ? "moves whole" : "moves"} ref={list} lang="zh-CN">
      {rounds.map((round) => (
        <li key={round} tabIndex={whole ? 0 : undefined}>
          <i>{round + 1}</i>
          {names.slice(2 * round, 2 * round + 2).map((name, side) => (
            <span key={side} class={side ? "" : opener} aria-current={2 * round + side === names.length - 1}>
              {name}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
