let stillness: MediaQueryList | undefined;

export function prefersStill(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}
