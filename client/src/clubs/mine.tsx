/** The player's clubs, behind the lobby's door, and the ways to another. */
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Swash, Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { Chip, TextField } from "../matches/controls";
import { NumberPad } from "../matches/number-pad";
import { overRooms } from "../matches/rooms";
import { useAnswer } from "../net/answer";
import { newKey } from "../net/session";
import { openClub } from "./opened";
import type { ClubSign, MyClubs as Clubs } from "./types.gen";
import { request, words } from "./words";

const DIGITS = 7;

function open(sign: ClubSign | null): void {
  if (sign) openClub.value = sign.number;
}

function back(): void {
  overRooms.value = null;
}

export function MyClubs() {
  const t = words();
  const clubs = useAnswer<Clubs>("clubs")?.body?.clubs;
  useEffect(() => back, []);
  const show = (dialog: ComponentChild) => () => {
    overRooms.value = dialog;
  };
  return (
    <div class="my-clubs">
      {clubs?.map((sign) => (
        <button key={sign.number} type="button" class="match-chip club-sign" onClick={() => open(sign)}>
          <bdi>{sign.name}</bdi>
          {sign.applicants > 0 && <span class="tag red">{t.applicants(sign.applicants)}</span>}
        </button>
      ))}
      <Chip onPress={show(<Founding />)}>{t.brush.found}</Chip>
      <Chip onPress={show(<Finding />)}>{t.brush.find}</Chip>
    </div>
  );
}

function Founding() {
  const t = words();
  const [key] = useState(() => newKey());
  const [name, setName] = useState("");
  const [needsApproval, setNeedsApproval] = useState(false);
  const found = async () => open(await request("clubs", { key, name, needs_approval: needsApproval }));
  return (
    <Dialog title={t.brush.found} kind="match-dialog match-form" onClose={back}>
      <p class="note">{t.about}</p>
      <TextField label={t.name} value={name} onInput={setName} />
      <Tick label={t.needsApproval} on={needsApproval} onPress={() => setNeedsApproval(!needsApproval)} />
      <div class="choices">
        <Swash tone="red" label={t.brush.confirm} onPress={found} />
      </div>
    </Dialog>
  );
}

function Finding() {
  const t = words();
  const [number, setNumber] = useState("");
  const find = async () =>
    number.length < DIGITS ? toast(t.numberNote) : open(await request(`clubs/${number}/sign`));
  return (
    <Dialog title={t.brush.find} kind="match-dialog" onClose={back}>
      <NumberPad
        value={number}
        digits={DIGITS}
        label={t.numberNote}
        linked="club"
        onChange={setNumber}
        onEnter={find}
      />
      <div class="choices">
        <Swash tone="red" preferred unlit={number.length < DIGITS} label={t.brush.confirm} onPress={find} />
      </div>
    </Dialog>
  );
}
