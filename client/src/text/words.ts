import { effect } from "@preact/signals";
import { en } from "./en";
import { catalogue, language } from "./language";
import { zhCN } from "./zh-CN";

/** The hall's own words. Each game brings a catalogue of its own. */
export const words = catalogue(zhCN, en);

export function labelPage(): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = words().brush.hall;
  });
}
