/** The hall's own name, emblem and welcome. The page comes with them, and the socket keeps them true. */
import { signal } from "@preact/signals";
import type { Sign } from "./wire.gen";

export const sign = signal<Sign>({});

export function readSignFromPage(): void {
  sign.value = JSON.parse(document.querySelector<HTMLMetaElement>("meta[name=sign]")?.content ?? "{}");
}
