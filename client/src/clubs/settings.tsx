import { useState } from "preact/hooks";
import { Swash, Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Chip, TextField } from "../matches/controls";
import { closeClub } from "./opened";
import { askFirst, type Club, dismiss } from "./orders";
import { request, words } from "./words";

export function Settings({ club }: { club: Club }) {
  const t = words();
  const [name, setName] = useState(club.sign.name);
  const [notice, setNotice] = useState(club.notice);
  const [needs_approval, setNeedsApproval] = useState(club.sign.needs_approval);
  const save = async () => (await club.order({ t: "Describe", name, notice, needs_approval })) && dismiss();
  const leave = async () => (await request(`${club.path}/leave`, {})) && closeClub();
  const dissolve = async () => (await request(club.path, { t: "Dissolve" })) && closeClub();
  return (
    <Dialog title={t.brush.settings} kind="match-dialog match-form" onClose={dismiss}>
      {club.isAdmin && (
        <>
          <TextField label={t.name} value={name} onInput={setName} />
          <label>
            {t.notice}
            <textarea
              rows={3}
              value={notice}
              maxLength={1000}
              onInput={(event) => setNotice(event.currentTarget.value)}
            />
          </label>
          <Tick
            label={t.needsApproval}
            on={needs_approval}
            onPress={() => setNeedsApproval(!needs_approval)}
          />
          <div class="choices">
            <Swash tone="red" preferred label={t.brush.confirm} onPress={save} />
          </div>
        </>
      )}
      <p>
        {club.sign.role === "owner" ? (
          <Chip onPress={() => askFirst(t.dissolving, dissolve)}>{t.dissolve}</Chip>
        ) : (
          <Chip onPress={() => askFirst(t.leaving, leave)}>{t.leave}</Chip>
        )}
      </p>
      {club.sign.role === "owner" && <p class="note">{t.denials.hand_on_first}</p>}
    </Dialog>
  );
}
