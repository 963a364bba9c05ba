import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "./ask";

/** What the hall says to one question, or null until it does. */
export function useAnswer<Body>(path: string): Answer<Body> | null {
  const [answer, setAnswer] = useState<Answer<Body> | null>(null);
  useEffect(() => void ask<Body>(path).then(setAnswer), [path]);
  return answer;
}

/** The hall's address as another device reaches it. */
export const useAddress = (): string => useAnswer<{ url: string }>("address")?.body?.url ?? "";
