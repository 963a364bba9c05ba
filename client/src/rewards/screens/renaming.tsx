import { useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { summary } from "../summary";
import type { BagScreen } from "../types.gen";
import { claim } from "./claims";
import { words } from "./words";

const LONGEST_SENT = 200;

export function Renaming({ bag, onClose }: { bag: BagScreen; onClose(): void }) {
  const { bag: t, brush } = words();
  const [name, setName] = useState("");
  const rename = async () => {
    if (!(await claim({ t: "Rename", name, number: bag.numbers.rename ?? 0 }))) return;
    toast(t.renamed(summary.value?.name ?? name));
    onClose();
  };
  return (
    <Dialog title={brush.rename} kind="reward narrow" onClose={onClose}>
      <input
        value={name}
        aria-label={t.newName}
        maxLength={LONGEST_SENT}
        autocomplete="off"
        data-preferred={2}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && name && rename()}
      />
      <p class="note">{t.rename(bag.longest_name)}</p>
      <div class="choices">
        <Swash tone="red" label={brush.confirm} onPress={rename} />
      </div>
    </Dialog>
  );
}
