/** What the host should know, whichever page they are on. */
import { askHall, readAgain, useScreen } from "../api";
import { Action } from "../parts";
import type { PremisesScreen } from "../types.gen";
import { megabytes } from "./backups";
import { words } from "./words";

export function Warnings() {
  const t = words();
  const { disk, move, backup_failure } = useScreen<PremisesScreen>("premises")?.body ?? {};
  return (
    <div class="unprinted">
      {disk?.is_nearly_full && <p class="sheet problem">{t.diskNearlyFull(megabytes(disk.free))}</p>}
      {backup_failure && <p class="sheet problem">{t.backupFailed(backup_failure)}</p>}
      {move && (
        <p class="sheet problem">
          {t.moved(move.old, move.new)}{" "}
          <Action label={t.seen} onPress={() => askHall("premises/move-seen", {}).then(readAgain)} />
        </p>
      )}
    </div>
  );
}
