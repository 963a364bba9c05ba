import type { Rulebook } from "./rulebook";

const SPELL_MS = 6;

/** Works the hints out in short spells, so that they never stall the page. Gives the function that stops it. */
export function prepareHints(book: Rulebook, then?: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const spell = () => {
    const until = performance.now() + SPELL_MS;
    let more = true;
    while (more && performance.now() < until) more = book.prepareHint();
    if (more) timer = setTimeout(spell);
    else then?.();
  };
  spell();
  return () => clearTimeout(timer);
}
