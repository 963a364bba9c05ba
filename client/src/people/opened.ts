/** Which page of 江湖 is open over the lobby, and which replay is playing in its place. */
import { signal } from "@preact/signals";

export type Page = "hands" | "profile" | "boards" | "friends" | "account";

export const page = signal<Page | null>(null);
/** The replay's route under /api. */
export const replaying = signal<string | null>(null);
/** The hand that is being reported, over whatever screen is showing. */
export const reporting = signal<string | null>(null);

export function turnTo(next: Page): void {
  page.value = next;
}

/** The query's name for each kind of route: a shared replay, a player's own, and one of their club's. */
const LINKS = { replay: "replays/", hand: "hands/", clubhand: "club-hands/" };

/** The address names the replay for as long as it is open, so that a reload comes back to it. */
export function followReplayLink(): void {
  for (const [name, route] of Object.entries(LINKS)) {
    const id = /^[a-z0-9]{1,32}/.exec(new URLSearchParams(location.search).get(name) ?? "")?.[0];
    if (id) replaying.value = route + id;
  }
  const writeAddress = () => {
    const [url, open] = [new URL(location.href), replaying.peek()];
    for (const [name, route] of Object.entries(LINKS)) {
      if (open?.startsWith(route)) url.searchParams.set(name, open.slice(route.length));
      else if (url.searchParams.has(name)) url.searchParams.delete(name);
    }
    if (url.href !== location.href) history.replaceState(history.state, "", url.href);
  };
  replaying.subscribe(writeAddress);
  // Back's guard is a second entry, and the one beneath it still has the old address.
  addEventListener("popstate", writeAddress);
}
