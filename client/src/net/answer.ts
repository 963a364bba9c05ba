import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, ask } from "./ask";

/** What the hall says to one question, or null until it does. */
export function useAnswer<Body>(path: string): Answer<Body> | null {
  const [answer, setAnswer] = useState<Answer<Body> | null>(null);
  useEffect(() => void ask<Body>(path).then(setAnswer), [path]);
  return answer;
}

/** The hall's address as another device reaches it. */
export const useAddress = (): string => useAnswer<{ url: string }>("address")?.body?.url ?? "";

/** Asks again and again while the page is in view. The last good answer outlasts a lost connection. */
export function usePolled<Body>(path: string, everyMs: number): [Answer<Body> | null, () => Promise<void>] {
  const [heard, setHeard] = useState<{ path: string; answer: Answer<Body>; turn: number } | null>(null);
  const turns = useRef(0);
  const look = async () => {
    const turn = ++turns.current;
    const answer = await ask<Body>(path);
    const passes = ["offline", "too_fast"].includes(answer.denial?.code ?? "");
    setHeard((was) =>
      was && (was.turn > turn || (passes && was.path === path)) ? was : { path, answer, turn },
    );
  };
  useEffect(() => {
    const lookIfSeen = () => document.hidden || look();
    void look();
    const timer = setInterval(lookIfSeen, everyMs);
    document.addEventListener("visibilitychange", lookIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookIfSeen);
    };
  }, [path]);
  return [heard?.path === path ? heard.answer : null, look];
}
