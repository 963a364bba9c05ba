/** 复盘: a sheet with the plot and the costliest decisions, and a note at each decision of the replay. */
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { type Answer, ask } from "../net/ask";
import type { Prospect, Remark, Replay, Review } from "../net/routes.gen";
import { Failure, Slip } from "../people/parts";
import { words as peopleWords } from "../people/words";
import { language } from "../text/language";
import { grouped } from "../text/numbers";
import { Plot } from "./plot";
import { say } from "./say";
import { percent, words } from "./words";
import "./coach.css";

interface CoachProps {
  replay: Replay;
  step: number;
  /** Whether the sheet is showing. */
  open: boolean;
  onClose(): void;
  onGoTo(step: number): void;
}

export function Coach({ replay, step, open, onClose, onGoTo }: CoachProps) {
  const t = words();
  const [answer, setAnswer] = useState<Answer<Review> | null>(null);
  const waiting = answer === null;
  useEffect(() => {
    if (waiting) void ask<Review>(`hands/${replay.hand}/review`).then(setAnswer);
  }, [waiting]);
  const remarks = answer?.body?.remarks;
  const current = remarks?.find((remark) => remark.step === step);
  return (
    <>
      {current && (
        <div class="controls">
          <p class="coach-note" role="status">
            <Verdict remark={current} replay={replay} />
          </p>
        </div>
      )}
      {open && (
        <Dialog title={peopleWords().brush.coach} kind="coach" onClose={onClose}>
          {waiting && <p role="status">{t.thinking}</p>}
          <Failure answer={answer} />
          {answer?.denial && <Slip label={t.again} onPress={() => setAnswer(null)} />}
          {remarks && <Summary remarks={remarks} replay={replay} onGoTo={onGoTo} />}
        </Dialog>
      )}
    </>
  );
}

function Summary({ remarks, replay, onGoTo }: { remarks: Remark[] } & Pick<CoachProps, "replay" | "onGoTo">) {
  const t = words();
  if (!remarks.length) return <p>{t.nothing}</p>;
  const marked = remarks.filter((remark) => remark.marked);
  return (
    <>
      <Plot remarks={remarks} />
      {marked.map((remark, place) => (
        <button
          key={remark.step}
          type="button"
          class="people-row coach-mark"
          data-preferred={1}
          onClick={() => onGoTo(remark.step)}
        >
          <b class="coach-number">{place + 1}</b>
          <Verdict remark={remark} replay={replay} />
        </button>
      ))}
      {!marked.length && <p>{t.flawless}</p>}
      <p class="note">{t.note}</p>
    </>
  );
}

function Verdict({ remark, replay }: { remark: Remark; replay: Replay }) {
  const t = words();
  const line = (who: string, { action, chance }: Prospect) => (
    <span>
      {who} <b>{say(action, replay, language.value)}</b> · {t.chance(percent(chance))}
    </span>
  );
  const agrees = remark.best.action === remark.taken.action;
  const cost = t.cost(grouped(Math.max(1, Math.round(remark.cost * replay.base))), replay.match !== null);
  return (
    <span class="coach-verdict">
      <span class="coach-choices">
        {line(t.you, remark.taken)}
        {!agrees && line(t.master, remark.best)}
      </span>
      <span class={remark.marked ? "coach-cost marked" : "coach-cost"}>
        {agrees ? t.agrees : remark.cost ? cost : t.close}
      </span>
    </span>
  );
}
