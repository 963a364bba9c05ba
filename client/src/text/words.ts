import { effect } from "@preact/signals";
import { sign } from "../net/sign";
import { en } from "./en";
import { catalogue, language } from "./language";
import { zhCN } from "./zh-CN";

/** The hall's own words. Each game brings a catalogue of its own. */
export const words = catalogue(zhCN, en);

export const hallName = (): string => sign.value.name || words().brush.hall;

/** The brush font has only our own words, and no title mixes two fonts. */
export const hallLettering = (): string => (sign.value.name ? "own-name" : "brush");

export function labelPage(): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = hallName();
  });
}
