import { useContext } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { saveFile } from "../../browser/save";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { WholeHand } from "../../table/whole-hand";
import { Moves } from "../boardgame/scoresheet";
import { words as boardWords } from "../boardgame/words";
import { pgnOf } from "./pgn";
import type { GameEvent, XiangqiView } from "./types.gen";
import { advance, turnIn, type XiangqiTable } from "./view";
import { words } from "./words";

export function MoveList({ view, whole }: { view: Pick<XiangqiView, "start" | "plies">; whole?: boolean }) {
  const names = [...(turnIn(view.start) ? ["……"] : []), ...view.plies.map(({ name }) => name)];
  return <Moves names={names} opener="red" whole={whole} />;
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
  const copyFen = async () => toast((await copy(view.fen)) ? t.copied : boardWords().notCopied);
  return (
    <Dialog title={boardWords().brush.record} onClose={onClose}>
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
