import type { LANDMARKS } from "./landmarks";
import type { Sheet, Terrain } from "./terrains";

/** Where a game is played, as its `country.ts` says. */
export interface Country {
  terrain(sheet: Sheet): Terrain;
  /** By arena. */
  landmarks: (keyof typeof LANDMARKS)[];
}
