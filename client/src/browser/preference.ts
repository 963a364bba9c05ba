import { type Signal, signal } from "@preact/signals";
import { kept } from "./storage";

/** A choice that this browser remembers, in all its tabs. Nothing is stored until the player changes it. */
export function preference<T>(name: string, initial: T): Signal<T> {
  const store = kept("localStorage", name, initial);
  const choice = signal(store.read());
  choice.subscribe((value) => {
    if (value !== store.read()) store.write(value);
  });
  if (typeof window !== "undefined") {
    addEventListener("storage", () => {
      choice.value = store.read();
    });
  }
  return choice;
}
