import { type Signal, signal } from "@preact/signals";

/** A value that the address's query names for as long as it is set, so that a reload comes back to it. */
export function addressed(name: string): Signal<string | null> {
  const value = signal(
    /^[a-z0-9]{1,40}/.exec(new URLSearchParams(location.search).get(name) ?? "")?.[0] ?? null,
  );
  const writeAddress = () => {
    const [url, now] = [new URL(location.href), value.peek()];
    if (now) url.searchParams.set(name, now);
    else if (url.searchParams.has(name)) url.searchParams.delete(name);
    if (url.href !== location.href) history.replaceState(history.state, "", url.href);
  };
  value.subscribe(writeAddress);
  // Back's guard is a second entry, and the one beneath it still has the old address.
  addEventListener("popstate", writeAddress);
  return value;
}
