import { copy } from "../../browser/clipboard";
import { Swash, Tick } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { Moves } from "../boardgame/scoresheet";
import { words as boardWords } from "../boardgame/words";
import { showsNumbers } from "./board";
import { words } from "./words";

export function MoveList({ stones, whole }: { stones: readonly string[]; whole?: boolean }) {
  const names = stones.map((point, ply) => `${ply % 2 ? "○" : "●"}${point.toUpperCase()}`);
  return <Moves names={names} opener="" whole={whole} />;
}

export function RecordSheet({ stones, onClose }: { stones: readonly string[]; onClose(): void }) {
  const t = words();
  const text = stones.join("");
  const copyMoves = async () => toast((await copy(text)) ? t.copied : boardWords().notCopied);
  const toggleNumbers = () => {
    showsNumbers.value = !showsNumbers.value;
  };
  return (
    <Dialog title={boardWords().brush.record} onClose={onClose}>
      <MoveList stones={stones} whole />
      <p class="note fen">{text}</p>
      <div class="choices">
        <Tick label={t.numbers} on={showsNumbers.value} onPress={toggleNumbers} />
        <Swash preferred label={t.brush.copy} onPress={copyMoves} />
      </div>
    </Dialog>
  );
}
