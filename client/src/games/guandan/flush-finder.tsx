import { useShortcuts } from "../../browser/shortcuts";
import { toast } from "../../ink/toast";
import type { Holding } from "./holding";
import { words } from "./words";
import "./flush-finder.css";

/** Lit while the hand holds a straight flush. Each press raises the next. */
export function FlushFinder({ holding }: { holding: Holding }) {
  const t = words();
  const count = holding.flushCount;
  const find = () => (count > 0 ? holding.nextFlush() : toast(t.noFlush));
  useShortcuts({ f: find });
  return (
    <button
      type="button"
      class="brush flush-finder"
      aria-disabled={count === 0}
      aria-keyshortcuts="F"
      data-count={count > 1 ? count : undefined}
      aria-label={t.brush.findFlush}
      onClick={find}
    >
      {t.brush.findFlush}
    </button>
  );
}
