/** An account's form that is open by itself, over whatever screen is showing. */
import { signal } from "@preact/signals";

export type FormName = "register" | "code" | "signIn" | "recover" | "return" | "password" | "erase";

export const entering = signal<{ form: FormName; code?: string } | null>(null);
/** One of the forms is showing, here or over the account's page. */
export const fillingIn = signal(false);

export function enterBy(way: typeof entering.value): void {
  entering.value = way;
}

/** The code is in the fragment, which reaches no proxy's log. */
export function followReturnLink(): void {
  const follow = () => {
    const code = /^#return=([0-9A-Z-]{1,40})$/.exec(location.hash)?.[1];
    if (!code) return;
    history.replaceState(history.state, "", location.pathname);
    enterBy({ form: "return", code });
  };
  follow();
  addEventListener("hashchange", follow);
}
