import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "../../net/ask";
import { summary } from "../summary";
import type { Denial, Screens } from "../types.gen";

export interface Look<Body> {
  body?: Body;
  denial?: Denial;
  again(): void;
}

/** What a path shows. It is read again with each new summary, so after every claim and whenever time changes it. */
export function useLook<Body>(path: string): Look<Body> {
  const [answer, setAnswer] = useState<Answer<Body> | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    // What is already shown outlasts a failure to read it again.
    void ask<Body>(path).then(
      (fresh) => wanted && setAnswer((was) => (fresh.denial && was?.body ? was : fresh)),
    );
    return () => {
      wanted = false;
    };
  }, [path, summary.value, tries]);
  return { ...answer, again: () => setTries((count) => count + 1) };
}

export const useScreen = <Name extends keyof Screens>(name: Name) =>
  useLook<Screens[Name]>(`rewards/${name}`);
