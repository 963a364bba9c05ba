import { gameName } from "../games/specs";
import { leave, place } from "../net/hall";
import { invitation } from "../net/match";
import type { Invited } from "../net/wire.gen";
import { Chip } from "./controls";
import { awaitedRoom } from "./link";
import { words } from "./words";

function dismiss(): void {
  invitation.value = null;
}

export function Invitation({ invited: { name, game, code } }: { invited: Invited }) {
  const t = words();
  const accept = () => {
    dismiss();
    awaitedRoom.value = code;
    if (place.value?.t !== "lobby") leave();
  };
  return (
    <aside class="match-banner" aria-live="polite">
      <span>{t.invites(name, gameName(game))}</span>
      <Chip onPress={accept}>{t.accept}</Chip>
      <Chip onPress={dismiss}>{t.decline}</Chip>
    </aside>
  );
}
