import { specOf } from "../games/specs";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { stay, walkAway } from "../net/hall";
import type { TableState } from "../net/table";
import { words } from "../text/words";

interface LeaveProps {
  table: TableState;
  /** The game's own. */
  warning?: string;
  onClose(): void;
}

/** Asks before a player leaves in mid-hand. */
export function LeaveDialog({ table, warning, onClose }: LeaveProps) {
  const t = words();
  const answer = (staying: boolean) => () => {
    if (table.lingers) stay(staying);
    onClose();
  };
  return (
    <Dialog title={t.brush.leaveTitle} onClose={onClose}>
      <p>
        {table.match === "competition" && specOf(table.game)?.trustee
          ? t.competitionWarning
          : (warning ?? t.leaveWarning)}
      </p>
      {table.match && <p class="note">{t.staysInMatch}</p>}
      <div class="choices">
        <Swash tone="grey" label={table.lingers ? t.brush.leaveNow : t.brush.leave} onPress={walkAway} />
        {table.lingers && <Swash label={t.brush.leaveAfter} onPress={answer(false)} />}
        <Swash tone="red" preferred label={t.brush.stay} onPress={answer(true)} />
      </div>
    </Dialog>
  );
}
