/** Whose page this is. Every request names them, so that none acts on another player whom the cookie has become. */
import { signal } from "@preact/signals";

export const PLAYER_HEADER = "Kinghall-Player";

/** Empty until the hall has said. */
export const playerId = signal("");
/** Counts the requests that were refused for want of a session. */
export const doubts = signal(0);

/** Names one request, however often it is sent. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte & 31).toString(32)).join("");
