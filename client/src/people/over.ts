/** A dialog over the sheet. It cannot be inside it, since Safari clips whatever is in a scrolling box. */
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";

export const over = signal<ComponentChild>(null);

export function openOver(dialog: ComponentChild): void {
  over.value = dialog;
}

export const closeOver = (): void => openOver(null);
