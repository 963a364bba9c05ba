import { useLayoutEffect } from "preact/hooks";
import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import { rehearsal } from "../net/hall";
import { explain } from "./words";

const THINKING_MS = 30_000;

export const askSlowly = <Body>(path: string, posted?: object) =>
  ask<Body>(path, posted, { patienceMs: THINKING_MS });

/** The hall's answer. Without one, the player is told why. */
export async function askOrSay<Body>(path: string, posted?: object): Promise<Body | undefined> {
  const { body, denial } = await askSlowly<Body>(path, posted);
  if (denial) toast(explain(denial));
  return body;
}

/** Takes what a game's controls would send to a table. */
export function useActions(take: (action: string, needsTurn: boolean) => void): void {
  useLayoutEffect(() => {
    rehearsal.take = take;
    return () => {
      rehearsal.take = undefined;
    };
  });
}
