import { gameOf } from "./games/registry";
import { toast } from "./ink/toast";
import { place, refusal } from "./net/hall";
import { openReward } from "./rewards/opened";
import type { Reason } from "./text/language";
import { words } from "./text/words";

/** Says why the hall refused a request, in the words of the game being played if it has any. A broke player gets the quiz. */
export function explainRefusals(): void {
  refusal.subscribe((refused) => {
    if (!refused) return;
    if (refused.code === "broke") return openReward({ screen: "quiz", game: refused.game });
    const here = place.value;
    const game = here?.t === "table" ? gameOf(here.game) : undefined;
    const reasons: Record<string, Reason> = { ...words().refusals, ...game?.words().refusals };
    const reason = reasons[refused.code] ?? words().refusals.malformed;
    toast(typeof reason === "string" ? reason : reason(refused.params));
  });
}
