import { onTv } from "../../browser/tv";
import { clockOf, type TableState } from "../../net/table";
import { KeyLegend } from "../../table/keys";
import { Tips } from "../../table/tips";
import type { SheddingView } from "./history";
import type { Rulebook } from "./rulebook";
import { words } from "./words";

interface AdviceProps {
  table: TableState;
  view: SheddingView;
  book: Rulebook;
  /** The game's tip for a phase before play. */
  opening?: string;
  /** Its tips on winning and on following. */
  goal: string;
  following: string;
}

/** The first hand's tips, and the shortcuts. */
export function Advice({ table, view, book, opening, goal, following }: AdviceProps) {
  const { tips, brush } = words();
  if (table.seat === null) return null;
  const turnsTaken = view.plays.filter(({ seat }) => seat === table.seat).length;
  const choosing = onTv ? tips.remote : tips.choose;
  const onTurn = [choosing, book.leading ? tips.lead : following, tips.hint];
  const waiting = [goal, tips.ahead, onTv ? tips.sort : tips.lower];
  const tip = opening ?? (clockOf(table, table.seat) ? onTurn : waiting)[turnsTaken];
  return (
    <>
      <Tips table={table} tip={tip} over="hand" />
      <KeyLegend
        keys={[
          ["Space", brush.play],
          ["H", brush.hint],
          ["P", brush.pass],
          ["S", brush.sort],
        ]}
      />
    </>
  );
}
