import { addressed } from "../browser/addressed";

/** The page of 练功 that stands in place of the lobby: see `Practising`. */
export const practising = addressed("practice");

export function practise(page: string | null): void {
  practising.value = page;
}
