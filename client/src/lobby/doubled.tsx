import { Countdown, useAhead } from "../rewards/countdown";
import { summary } from "../rewards/summary";
import { words } from "../text/words";

export function DoubledSign() {
  const untilMs = summary.value?.doubled_until_ms ?? 0;
  if (!useAhead(untilMs)) return null;
  return (
    <p class="doubled-sign tag red">
      {words().doubled} <Countdown toMs={untilMs} />
    </p>
  );
}
