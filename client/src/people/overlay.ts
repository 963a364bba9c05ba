/** A dialog over the sheet. It cannot be inside it, since Safari clips whatever is in a scrolling box. */
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";

export const over = signal<ComponentChild>(null);

/** Asked over both. */
export const question = signal<ComponentChild>(null);

export function askFirst(dialog: ComponentChild): void {
  question.value = dialog;
}

export function openOverlay(dialog: ComponentChild): void {
  over.value = dialog;
}

export function closeOverlay(): void {
  over.value = question.value = null;
}
