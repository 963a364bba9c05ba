import { useEffect } from "preact/hooks";
import { preference } from "../browser/preference";
import { inTrust, type TableState } from "../net/table";
import { words } from "./words";
import "./tips.css";

const tipsOn = preference("tips", true);
/** The games of which this browser has finished a hand. */
const learnt = preference<string[]>("learnt", []);

interface TipsProps {
  table: TableState;
  /** What is worth knowing just now. */
  tip: string | undefined;
  /** Which free part of the table it takes. */
  over: "hand" | "bets";
}

/** One line of advice at a time, through the player's first hand of a game. */
export function Tips({ table, tip, over }: TipsProps) {
  const t = words();
  const { game, seat, sheet } = table;
  const isNew = seat !== null && !learnt.value.includes(game);
  const finished = isNew && sheet && !sheet.void && sheet.reason !== "aborted";
  useEffect(() => {
    if (finished) learnt.value = [...learnt.value, game];
  }, [finished]);
  if (!tipsOn.value || !isNew || sheet || !tip || inTrust(table)) return null;
  const skip = () => {
    tipsOn.value = false;
  };
  return (
    <aside class={`tips over-${over}`} aria-label={t.tips}>
      <p aria-live="polite">{tip}</p>
      <button type="button" onClick={skip}>
        {t.skip}
      </button>
    </aside>
  );
}
