import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { saveFile } from "../../browser/save";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { WholeHand } from "../../table/whole-hand";
import { pgnOf } from "./pgn";
import type { GameEvent, XiangqiView } from "./types.gen";
import { advance, turnIn, type XiangqiTable } from "./view";
import { words } from "./words";

/** The moves in pairs, with the latest in sight. */
export function MoveList({ view, whole }: { view: Pick<XiangqiView, "start" | "plies">; whole?: boolean }) {
  const plies = turnIn(view.start) ? [{ name: "……" }, ...view.plies] : view.plies;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight),
    [plies.length],
  );
  const rounds = [...Array(Math.ceil(plies.length / 2)).keys()];
  return (
    <ol class={whole ? "moves whole" : "moves"} ref={list} lang="zh-CN">
      {rounds.map((round) => (
        <li key={round} tabIndex={whole ? 0 : undefined}>
          <i>{round + 1}</i>
          {plies.slice(2 * round, 2 * round + 2).map((ply, side) => (
            <span key={side} class={side ? "" : "red"} aria-current={ply === plies[plies.length - 1]}>
              {ply.name}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

export function RecordSheet({
  table,
  view,
  onClose,
}: {
  table: XiangqiTable;
  view: XiangqiView;
  onClose(): void;
}) {
  const t = words();
  const all = useContext(WholeHand) as GameEvent[] | null;
  const save = () => {
    const names = table.sitters.map(({ name }) => name);
    const whole = all && table.view ? all.reduce(advance, table.view) : view;
    saveFile(
      `xiangqi-${table.hand}.pgn`,
      new Blob([pgnOf(whole, names)], { type: "application/x-chess-pgn" }),
    );
  };
  const copyFen = async () => toast((await copy(view.fen)) ? t.copied : t.notCopied);
  return (
    <Dialog title={t.brush.record} onClose={onClose}>
      <MoveList view={view} whole />
      <p class="note fen">{view.fen}</p>
      <p class="note">{t.formats}</p>
      <div class="choices">
        <Swash preferred label={t.brush.copyFen} onPress={copyFen} />
        <Swash tone="red" label={t.brush.savePgn} onPress={save} />
      </div>
    </Dialog>
  );
}
