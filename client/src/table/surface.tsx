import { gameOf } from "../games/registry";
import { gameName } from "../games/specs";
import { surfaceNamed } from "../ink/art/hues";
import { pictureOf } from "../ink/picture";
import { Scenery } from "../ink/scenery";
import type { Arena } from "../net/arena";
import { summary } from "../rewards/summary";
import { words } from "../text/words";
import "./surface.css";

const seatingOf = (game: string) => gameOf(game)?.seating ?? "round";

/** The classes of a screen that has a `Surface`. */
export const groundOf = (game: string): string =>
  seatingOf(game) === "board" ? "screen" : `screen dark seating-${seatingOf(game)}`;

interface SurfaceProps {
  game: string;
  arena: string;
  /** A match is played for points, in no arena of its own. */
  forPoints?: boolean;
}

/** The landscape, and before it the table. A board game has only the landscape. */
export function Surface({ game, arena, forPoints }: SurfaceProps) {
  const seating = seatingOf(game);
  if (seating === "board") return <Scenery subject={`${game} ${arena}`} />;
  const cover = pictureOf(["surface", surfaceNamed(summary.value?.table)]).value;
  return (
    <>
      <Scenery subject={`${game} ${arena} ${seating}`} />
      <div
        class="surface brush"
        data-inlay={
          forPoints ? gameName(game) : `${gameName(game)} · ${words().brush.arenas[arena as Arena["id"]]}`
        }
        style={cover && { backgroundImage: `url("${cover}")` }}
        aria-hidden="true"
      />
    </>
  );
}
