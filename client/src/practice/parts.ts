/** What a game's folder may have for 练功. Each is a download of its own. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface PuzzleProps<View = unknown> {
  view: View;
  /** The player may act. Their actions go through `act`, as at a table. */
  isOpen: boolean;
  /** An action to point out. */
  hint: string | undefined;
  /** The action that the hall has not answered yet. */
  sent: string | undefined;
}

const PUZZLES = import.meta.glob<{ Puzzle: ComponentType<PuzzleProps> }>("../games/*/puzzle.tsx");
const STUDIES = import.meta.glob<{ Study: ComponentType }>("../games/*/study.tsx");
const NAMES = import.meta.glob<() => { puzzles?: string; study?: string }>("../games/*/practice-names.ts", {
  eager: true,
  import: "names",
});

export const namesIn = (game: string) => NAMES[`../games/${game}/practice-names.ts`]?.() ?? {};

function useDownloaded<Part>(download: (() => Promise<Part>) | undefined): Part | "failed" | null {
  const [part, setPart] = useState<Part | "failed" | null>(null);
  useEffect(() => void (download?.() ?? Promise.reject()).then(setPart, () => setPart("failed")), [download]);
  return part;
}

export const usePuzzle = (game: string) => useDownloaded(PUZZLES[`../games/${game}/puzzle.tsx`]);
export const useStudy = (game: string) => useDownloaded(STUDIES[`../games/${game}/study.tsx`]);
