import { toast } from "../../ink/toast";
import { askHall, readAgain, useScreen } from "../api";
import { Action, Loaded } from "../parts";
import type { PremisesScreen, SettingsScreen } from "../types.gen";
import { fieldsFor } from "./settings";
import { SheetForm } from "./sheet-form";
import { explain, words } from "./words";

const BACKUP_MS = 600_000;

export const megabytes = (bytes: number): string => Math.max(0.1, bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0);

async function backUp(): Promise<void> {
  const { denial } = await askHall("backups", {}, BACKUP_MS);
  if (denial) toast(explain(denial));
  readAgain();
}

export function BackupsTab() {
  const t = words();
  const settings = useScreen<SettingsScreen>("settings")?.body;
  const fields = settings && fieldsFor(settings);
  return (
    <Loaded answer={useScreen<PremisesScreen>("premises")}>
      {({ backups, disk }) =>
        backups === null ? (
          <p class="vacant">{t.denials.cannot_restore}</p>
        ) : (
          <>
            <p>{t.backupsNote(megabytes(disk.free))}</p>
            <Action grave label={t.backUpNow} onPress={backUp} />
            {backups.length === 0 && <p class="vacant">{t.noBackups}</p>}
            {backups.map(({ number, day, size }) => (
              <p key={number} class="sheet">
                <a class="action" href={`/api/admin/backups/${number}`} download>
                  {t.download}
                </a>{" "}
                <b>{day}</b> · {megabytes(size)} MB
              </p>
            ))}
            {fields && (
              <SheetForm send={(form) => fields.save({ keep_backups: form.number("keep_backups") })}>
                {fields.text("keep_backups", { type: "number", min: 0, max: 365, required: true })}
              </SheetForm>
            )}
          </>
        )
      }
    </Loaded>
  );
}
