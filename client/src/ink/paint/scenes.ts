/** Which landscape stands behind which screen. */

import type { Scene } from "./painting";
import { lobbyScene, nightScene, silkScene } from "./silks";
import { paleScene } from "./tables";

export interface Commission {
  /** "lobby", "night", or a game and an arena, and then its seating if a table hides all but the top. */
  subject: string;
  /** Width over height. */
  shape: number;
  /** The screen's width in its own pixels. */
  screenPx: number;
}

const SHARPEST = 1.5;

export function compose({ subject, shape, screenPx }: Commission): Scene {
  const height = Math.round(shape < 1 ? Math.max(1000, 560 / shape) : Math.max(720, 1280 / shape));
  const width = Math.round(height * shape);
  return { ...sceneOf(subject, width, height), scale: Math.min(SHARPEST, Math.max(1, screenPx / width)) };
}

function sceneOf(subject: string, width: number, height: number): Scene {
  if (subject === "lobby") return lobbyScene(width, height);
  if (subject === "night") return nightScene(width, height);
  const [game = "", arena = "", seating] = subject.split(" ");
  if (!seating) return paleScene(game, arena, width, height, height);
  const seen = height * (width < height ? 0.27 : 0.5) * (seating === "busts" ? 1 : 0.6);
  if (arena === "wanderer" || arena === "renowned")
    return silkScene(width, height, seen, arena === "renowned");
  return paleScene(game, arena, width, height, seen * 1.15);
}
