/** A list that is pasted or uploaded, and shown as it was read before anything is added. */
import { useState } from "preact/hooks";
import { takeFile } from "../../browser/chosen-file";
import type { ReadList } from "../../competitions/types.gen";
import { specOf } from "../../games/specs";
import { Dialog } from "../../ink/dialog";
import { askHall } from "../api";
import { Submit } from "../submit";
import type { OpenDesk } from "./orders";
import { explain, words } from "./words";

export function Importing({ desk }: { desk: OpenDesk }) {
  const t = words();
  const [problem, setProblem] = useState("");
  const [pasted, setPasted] = useState("");
  const read = async (list: Blob | undefined) => {
    if (!list) return;
    const { body, denial } = await askHall<ReadList>(`${desk.path}/list`, list);
    if (denial) return setProblem(explain(denial));
    desk.ask({
      title: t.orders.AddEntries,
      note: t.wasRead(body.lines.length),
      read: () => ({ t: "AddEntries", lines: body.lines }),
      children: (
        <ol class="read-list">
          {body.lines.map(({ team, names }, at) => (
            <li key={at}>
              <bdi>{[team, names.join(" / ")].filter(Boolean).join(" · ")}</bdi>
            </li>
          ))}
        </ol>
      ),
    });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void read(new Blob([pasted]));
  };
  return (
    <Dialog title={t.orders.AddEntries} kind="decision" onClose={() => desk.show(null)}>
      <form onSubmit={submit}>
        <label>
          {t.upload}
          <input
            type="file"
            accept=".xlsx,.csv,.tsv,.txt"
            onChange={(event) => read(takeFile(event.currentTarget))}
          />
        </label>
        <label>
          {specOf(desk.page.terms.game)?.partners ? t.pastePairs : t.pasteSingles}
          <textarea rows={8} value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <Submit problem={problem} label={t.readIt} />
      </form>
    </Dialog>
  );
}
