/** A club as its screens hold it, and the dialogs that stand over them. */
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import type { ClubOrder, ClubPage } from "./types.gen";
import { request, words } from "./words";

export interface Club extends ClubPage {
  path: string;
  isAdmin: boolean;
  /** Says whether it was carried out. */
  order(order: ClubOrder): Promise<boolean>;
}

export const over = signal<ComponentChild>(null);

export function show(dialog: ComponentChild): void {
  over.value = dialog;
}

export const dismiss = (): void => show(null);

export function clubOf(page: ClubPage, refresh: () => Promise<void>): Club {
  const path = `clubs/${page.sign.number}`;
  const order = async (posted: ClubOrder) => {
    const done = await request(path, posted);
    await refresh();
    return done !== null;
  };
  return { ...page, path, isAdmin: page.sign.role !== "member", order };
}

/** Keeping things as they are is the choice that a stray tap or a remote's OK makes. */
export function askFirst(warning: string, onConfirm: () => unknown): void {
  const { brush } = words();
  const confirm = () => {
    dismiss();
    onConfirm();
  };
  show(
    <Dialog title={brush.sure} onClose={dismiss}>
      <p>{warning}</p>
      <div class="choices">
        <Swash tone="grey" label={brush.confirm} onPress={confirm} />
        <Swash tone="red" preferred label={brush.cancel} onPress={dismiss} />
      </div>
    </Dialog>,
  );
}
