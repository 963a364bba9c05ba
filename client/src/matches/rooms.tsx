import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { enterMatch } from "../net/hall";
import { words as hallWords } from "../text/words";
import { NewRoom } from "./new-room";
import { NumberPad } from "./number-pad";
import { words } from "./words";

const DIGITS = 6;

/** A dialog over the sheet. It cannot be inside it, since Safari clips whatever is in a scrolling box. */
export const overRooms = signal<ComponentChildren>(null);

export function RoomsSheet({ clubs, onClose }: { clubs: ComponentChildren; onClose(): void }) {
  const t = words();
  const [creating, setCreating] = useState(false);
  const [code, setCode] = useState("");
  const enter = () => (code.length === DIGITS ? enterMatch({ t: "enterroom", code }) : toast(t.codeNote));
  if (creating) return <NewRoom onClose={() => setCreating(false)} />;
  return (
    <>
      <Dialog title={hallWords().brush.rooms} kind="match-dialog" onClose={onClose}>
        {clubs}
        <NumberPad
          value={code}
          digits={DIGITS}
          label={t.codeNote}
          linked="room"
          onChange={setCode}
          onEnter={enter}
        />
        <div class="choices">
          <Swash tone="red" preferred label={t.brush.open} onPress={() => setCreating(true)} />
          <Swash unlit={code.length < DIGITS} label={t.brush.enter} onPress={enter} />
        </div>
        <p class="note">{t.pointsOnly}</p>
      </Dialog>
      {overRooms.value}
    </>
  );
}
