import { openCompetition } from "../competitions/opened";
import { gameName } from "../games/specs";
import { leave, place } from "../net/hall";
import { invitation, match } from "../net/match";
import type { Invited, Summoned, Wanted } from "../net/wire.gen";
import { Chip } from "./controls";
import { awaitedRoom } from "./link";
import { quit } from "./quitting";
import { words } from "./words";

function dismiss(): void {
  invitation.value = null;
}

function accept(call: Invited | Wanted | Summoned): void {
  dismiss();
  if (call.t === "summoned") {
    openCompetition.value = call.competition;
    if (match.value) quit();
  } else awaitedRoom.value = call.code;
  if (place.value?.t !== "lobby") leave();
}

function wording(call: Invited | Wanted | Summoned): string {
  const t = words();
  if (call.t === "summoned") return t.summons(call.title, call.round, call.table + 1);
  if (call.t === "invited") return t.invites(call.name, gameName(call.game));
  return t.wants(call.club, gameName(call.game), t.short(call.seats - 1, 1));
}

export function Invitation({ invited }: { invited: Invited | Wanted | Summoned }) {
  const t = words();
  return (
    <aside class="match-banner" aria-live="polite">
      <span>{wording(invited)}</span>
      <Chip onPress={() => accept(invited)}>{t.accept}</Chip>
      <Chip onPress={dismiss}>{t.decline}</Chip>
    </aside>
  );
}
