import { effect, signal } from "@preact/signals";
import { toast } from "../ink/toast";
import { enterMatch, place } from "../net/hall";
import { match, outvoted, parting } from "../net/match";
import { words } from "../text/words";

/** The code of a room to enter as soon as the player is in the lobby. */
export const awaitedRoom = signal<string | null>(null);

/** The code stays in the address until it is used, so that a reload before then keeps it. */
export function followRoomLink(): void {
  awaitedRoom.value = new URLSearchParams(location.search).get("room")?.slice(0, 20) ?? null;
  effect(() => {
    const code = awaitedRoom.value;
    if (!code || place.value?.t !== "lobby") return;
    awaitedRoom.value = null;
    const url = new URL(location.href);
    url.searchParams.delete("room");
    history.replaceState(history.state, "", url.href);
    enterMatch({ t: "enterroom", code });
  });
}

export function explainPartings(): void {
  parting.subscribe((parted) => parted && parted.why !== "quit" && toast(words().parted[parted.why]));
  outvoted.subscribe((vote) => {
    const against = match.peek()?.contenders.filter(({ number }) => vote?.refused.includes(number));
    if (vote) toast(words().outvoted(against?.map(({ name }) => name) ?? []));
  });
}
