/** Choosing what to throw, and at whom. */
import { useEffect } from "preact/hooks";
import { Avatar } from "../../ink/avatar";
import { Tick } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { Drawing } from "../../ink/drawing";
import { toast } from "../../ink/toast";
import { currentTable, request } from "../../net/hall";
import { contenderAt, hidesThrows } from "../../net/match";
import { Restock } from "../../rewards/screens/restock";
import { owned, refreshSummary } from "../../rewards/summary";
import { THINGS, THROWABLES, type Thing } from "../../rewards/things";
import { words as hallWords } from "../../text/words";
import { words } from "./words";
import "./choosing.css";

/** A watcher has only the switch. */
export function Throwables({ seated, onChoose }: { seated: boolean; onChoose(thing: Thing): void }) {
  const t = words();
  // The counts have changed with every throw since the lobby.
  useEffect(() => void refreshSummary(), []);
  return (
    <div class="throwables">
      {seated &&
        THROWABLES.map((thing) => (
          <button key={thing} type="button" class="throwable" onClick={() => onChoose(thing)}>
            <Drawing shapes={THINGS[thing]} /> {t.things[thing]} <b>×{owned(thing)}</b>
          </button>
        ))}
      <Tick
        label={t.hide}
        on={hidesThrows.value}
        onPress={() => {
          hidesThrows.value = !hidesThrows.value;
        }}
      />
    </div>
  );
}

interface TargetsProps {
  thing: Thing;
  onThrown(): void;
  onClose(): void;
}

/** With none in the bag, it first offers a handful. */
export function Targets({ thing, onThrown, onClose }: TargetsProps) {
  const table = currentTable();
  if (!table || table.seat === null) return null;
  if (!owned(thing)) return <Restock thing={thing} onClose={onClose} />;
  const { seat, sitters } = table;
  const throwAt = (at: number) => {
    // The table knows nothing of a room's mute, so this would be paid for and shown to nobody.
    if (contenderAt(seat)?.muted) toast(hallWords().refusals.muted);
    else request({ t: "throw", thing, at });
    onThrown();
  };
  return (
    <Dialog title={hallWords().brush.say} kind="match-dialog" onClose={onClose}>
      <p>
        <Drawing shapes={THINGS[thing]} /> {words().things[thing]} · {words().whom}
      </p>
      <div class="targets">
        {sitters.map(
          ({ name, avatar }, at) =>
            at !== seat && (
              <button key={at} type="button" data-preferred={1} onClick={() => throwAt(at)}>
                <Avatar figure={avatar} />
                {name}
              </button>
            ),
        )}
      </div>
    </Dialog>
  );
}
