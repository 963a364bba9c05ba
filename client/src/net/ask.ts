/** The hall's HTTP routes. */
import type { Denial } from "../rewards/types.gen";
import { doubts, PLAYER_HEADER, playerId } from "./session";

const PATIENCE_MS = 12_000;

/** A failure that is not the hall's answer reads as a denial too: `offline` or `too_fast`. */
export type Answer<Body> = { body: Body; denial?: undefined } | { body?: undefined; denial: Denial };

interface Asking {
  headers?: Record<string, string>;
  patienceMs?: number;
}

/** Gets a path under /api, or posts to it: a file as it is, and anything else as JSON. */
export async function ask<Body>(
  path: string,
  posted?: object,
  { headers: more, patienceMs = PATIENCE_MS }: Asking = {},
): Promise<Answer<Body>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  const request = posted && {
    method: "POST",
    body: posted instanceof Blob ? posted : JSON.stringify(posted),
  };
  const headers = playerId.peek() ? { [PLAYER_HEADER]: playerId.peek(), ...more } : more;
  try {
    const response = await fetch(`/api/${path}`, { ...request, headers, signal: patience.signal });
    if (response.status === 429) return { denial: { code: "too_fast", params: {} } };
    if (response.status === 413) return { denial: { code: "too_big", params: {} } };
    if (response.status === 401) doubts.value++;
    const body = await response.json();
    return response.ok ? { body } : { denial: body };
  } catch {
    return { denial: { code: "offline", params: {} } };
  } finally {
    clearTimeout(timer);
  }
}
