import { useRef, useState } from "preact/hooks";
import { takeFile } from "../../browser/chosen-file";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { Slip } from "../../people/parts";
import { askSlowly } from "../../practice/asking";
import type { OpenedFile } from "../../practice/types.gen";
import { explain } from "../../practice/words";
import { words } from "./study-words";
import { ROOT, type Variations } from "./variations";

/** A file or pasted text, which the hall reads. Of several games, the player chooses one. */
export function OpenFile({ onOpen, onClose }: { onOpen(tree: Variations): void; onClose(): void }) {
  const t = words();
  const pasted = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [listed, setListed] = useState<{ file: Blob; titles: string[] }>();
  const [problem, setProblem] = useState("");
  const read = async (file: Blob | undefined, place?: number) => {
    if (!file) return;
    const { body, denial } = await askSlowly<OpenedFile>(`study/xiangqi/file/${place ?? 0}`, file);
    setProblem(denial ? explain(denial) : body.fault ? t.unreadable(body.fault) : "");
    if (body && body.titles.length > 1 && place === undefined)
      return setListed({ file, titles: body.titles });
    if (!body?.game) return;
    const { record, branches, comment } = body.game;
    onOpen({ start: `${(record as { fen: string }).fen}`, branches, comment, at: ROOT });
  };
  return (
    <Dialog title={t.brush.open} kind="open-file" onClose={onClose}>
      <p role="alert">{problem}</p>
      {listed?.titles.map((title, place) => (
        <Slip key={place} label={title || t.untitled(place + 1)} onPress={() => read(listed.file, place)} />
      )) ?? (
        <>
          <input type="file" hidden ref={picker} onChange={(event) => read(takeFile(event.currentTarget))} />
          <Slip label={t.file} onPress={() => picker.current?.click()} />
          <label>
            {t.paste}
            <textarea ref={pasted} rows={4} />
          </label>
          <Swash
            tone="red"
            label={t.brush.read}
            onPress={() => read(new Blob([pasted.current?.value ?? ""]))}
          />
        </>
      )}
    </Dialog>
  );
}
