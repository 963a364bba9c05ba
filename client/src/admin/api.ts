/** The console's routes. The session is a cookie that scripts cannot read. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "../net/ask";
import type { Change } from "./types.gen";

/** A club's admin is served the same page, with only the organiser's desk in it. */
export const isForClub = location.pathname === "/organise";
export const ROOT = isForClub ? "organise" : "admin";

/** Null until the hall has said. */
export const signedIn = signal<boolean | null>(null);
/** The newest change made from this page. Whatever is shown is read again after each. */
export const lastChange = signal<Change | null>(null);
const readings = signal(0);

export function readAgain(): void {
  readings.value++;
}

export async function askHall<Body>(
  path: string,
  posted?: object,
  patienceMs?: number,
): Promise<Answer<Body>> {
  const answer = await ask<Body>(`${ROOT}/${path}`, posted, { patienceMs });
  if (answer.denial?.code === "private") location.reload();
  if (answer.denial?.code === "signed_out") signedIn.value = false;
  return answer;
}

export async function checkSession(): Promise<void> {
  signedIn.value = !(await askHall("session")).denial;
}

export async function change(path: string, posted: object): Promise<Answer<Change>> {
  const answer = await askHall<Change>(path, posted);
  if (answer.body) lastChange.value = answer.body;
  readAgain();
  return answer;
}

/** Null until the first answer. The old one stays while a new one is on its way. */
export function useScreen<Body>(path: string): Answer<Body> | null {
  const [answer, setAnswer] = useState<Answer<Body> | null>(null);
  useEffect(() => {
    let wanted = true;
    void askHall<Body>(path).then((fresh) => wanted && setAnswer(fresh));
    return () => {
      wanted = false;
    };
  }, [path, readings.value]);
  return answer;
}
