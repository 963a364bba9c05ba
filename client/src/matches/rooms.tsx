import { useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { enterMatch } from "../net/hall";
import { words as hallWords } from "../text/words";
import { Chip } from "./controls";
import { NewRoom } from "./new-room";
import { words } from "./words";

const DIGITS = 6;

/** From a code as it was typed, or from a whole invitation that was pasted. */
const codeIn = (text: string) =>
  (/room=(\d+)/.exec(text)?.[1] ?? text.normalize("NFKC").replace(/\D/g, "")).slice(0, DIGITS);

export function RoomsSheet({ onClose }: { onClose(): void }) {
  const t = words();
  const [creating, setCreating] = useState(false);
  const [code, setCode] = useState("");
  const enter = () => (code.length === DIGITS ? enterMatch({ t: "enterroom", code }) : toast(t.codeNote));
  if (creating) return <NewRoom onClose={() => setCreating(false)} />;
  return (
    <Dialog title={hallWords().brush.rooms} kind="match-dialog" onClose={onClose}>
      <input
        class="room-code-field"
        value={code}
        inputMode="numeric"
        autocomplete="off"
        aria-label={t.codeNote}
        placeholder={t.codeNote}
        onInput={({ currentTarget: field }) => {
          field.value = codeIn(field.value);
          setCode(field.value);
        }}
        onKeyDown={(event) => event.key === "Enter" && enter()}
      />
      <div class="room-pad">
        {[..."1234567890"].map((digit) => (
          <Chip key={digit} onPress={() => setCode((was) => codeIn(was + digit))}>
            {digit}
          </Chip>
        ))}
        <Chip onPress={() => setCode((was) => was.slice(0, -1))}>{t.erase}</Chip>
        <Chip onPress={() => setCode("")}>{t.clear}</Chip>
      </div>
      <div class="choices">
        <Swash tone="red" preferred label={t.brush.open} onPress={() => setCreating(true)} />
        <Swash unlit={code.length < DIGITS} label={t.brush.enter} onPress={enter} />
      </div>
      <p class="note">{t.pointsOnly}</p>
    </Dialog>
  );
}
