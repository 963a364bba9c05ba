import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import type { TableState } from "../net/table";
import { isFault } from "./observed";
import { alarm, tally, verdictOn } from "./verdicts";
import { words } from "./words";
import "./seal.css";

const BRUSH_SEAL = "验";

/** The line of a result sheet that says what this browser found when it checked the deal. */
export function DealSeal({ table }: { table: TableState }) {
  const t = words();
  const verdict = verdictOn(table.hand);
  const { sealed, unfinished, failed } = tally.value;
  const waiting = table.match === "duplicate" ? t.atMidnight : t.checking;
  return (
    <p class={isFault(verdict) ? "note deal-check failed" : "note deal-check"} data-verdict={verdict}>
      {(verdict === "verified" || verdict === "late") && (
        <span class="seal brush" lang="zh-CN" aria-hidden="true">
          {BRUSH_SEAL}
        </span>
      )}
      {isFault(verdict) ? t.failed : verdict ? t.verdicts[verdict] : waiting}
      {verdict && table.seat !== null && t.counts(sealed, unfinished, failed)}
    </p>
  );
}

/** Over whatever the player is doing, since a hand that they left may fail its check later. */
export function DealAlarm() {
  const t = words();
  if (!alarm.value) return null;
  const { hand, fault } = alarm.value;
  const close = () => {
    alarm.value = null;
  };
  return (
    <Dialog title={t.brush.alarm} kind="deal-alarm" urgent onBack={close}>
      <p role="alert">{t.faults[fault]}</p>
      <p>{t.advice(hand)}</p>
      <div class="choices">
        <Swash tone="red" preferred label={t.brush.understood} onPress={close} />
      </div>
    </Dialog>
  );
}
