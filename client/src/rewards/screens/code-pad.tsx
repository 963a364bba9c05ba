import { useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { ask } from "../../net/ask";
import type { Pack } from "../types.gen";
import { packPath } from "./pack";
import { explain, words } from "./words";

const KEYS = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];

/** The code may be typed, pasted with the whole invitation around it, or picked key by key with a remote. */
export function CodePad({ onFound, onClose }: { onFound(code: string): void; onClose(): void }) {
  const { gifts: t, brush } = words();
  const [typed, setTyped] = useState("");
  const find = async () => {
    const { body, denial } = await ask<Pack>(packPath(typed));
    if (denial) toast(explain(denial));
    else onFound(body.code);
  };
  return (
    <Dialog title={brush.code} kind="reward code-pad" onClose={onClose}>
      <input
        value={typed}
        aria-label={t.code}
        placeholder={t.enterNote}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => setTyped(/gift=(\w+)/.exec(value)?.[1] ?? value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && find()}
      />
      <div class="pad">
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            class="panel"
            data-preferred={1}
            onClick={() => setTyped((was) => was + key)}
          >
            {key}
          </button>
        ))}
      </div>
      <div class="choices">
        <Swash tone="grey" label={brush.erase} onPress={() => setTyped((was) => was.slice(0, -1))} />
        <Swash tone="red" label={brush.confirm} onPress={find} />
      </div>
    </Dialog>
  );
}
