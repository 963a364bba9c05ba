/** A pale ink landscape: the game's country, in the arena's season, with a landmark that no other table has. */

import type { Point } from "./brush";
import type { Country } from "./country";
import { LANDMARKS, landmark } from "./landmarks";
import { crestAt, paintLand, type Range } from "./landscape";
import { seeded } from "./noise";
import type { Scene } from "./painting";
import { AUTUMN, SPRING, SUMMER, WINTER } from "./seasons";
import { peaks } from "./terrains";

const ARENAS = ["wanderer", "known", "renowned", "legend"];
const SEASONS = [SPRING, SUMMER, AUTUMN, WINTER];
const MOUNTAINS: Country = { terrain: peaks, landmarks: ["pavilion", "gate", "pagoda", "temple"] };
/** A game that has no such file is played in the mountains. */
const COUNTRIES = import.meta.glob<Country>("../../games/*/country.ts", { eager: true, import: "country" });

/** The land is laid out in the top `seen` of the picture. */
export function paleScene(game: string, arena: string, width: number, height: number, seen: number): Scene {
  const level = Math.max(0, ARENAS.indexOf(arena));
  const season = SEASONS[level] ?? SPRING;
  const country = COUNTRIES[`../../games/${game}/country.ts`] ?? MOUNTAINS;
  const seed = [...(game + arena)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const random = seeded(seed);
  const { ranges, marks, site } = country.terrain({ width, height: seen, tint: season.tint, random });
  const sun = season.disc && { x: width * 0.68, y: seen * 0.25, radius: 54, colour: season.disc };
  const cropped = seen < height;
  // Over a table's rim nothing is read against the land, so it can be darker and taller.
  const bolder = ranges.map(
    (range): Range => ({
      ...range,
      ink: range.ink * 1.9,
      depth: range.depth * 1.4,
      peaks: range.peaks.map(([x, rise, span]) => [x, rise * 1.4, span]),
    }),
  );
  const [, hill = bolder[0] as Range] = bolder;
  const foot: Point = cropped ? [width * 0.36, Math.min(seen * 0.52, crestAt(hill, width * 0.36) + 9)] : site;
  return {
    width,
    height,
    pixels: paintLand({ width, height, sun, ranges: cropped ? bolder : ranges }),
    art: [
      cropped ? [] : marks,
      landmark(LANDMARKS[country.landmarks[level] ?? "pavilion"], foot, cropped ? 1.2 : 1.7),
      season.growth([height > width ? width + 40 : width, seen * (cropped ? 0.35 : 0.62)], random),
      season.weather(width, seen, random),
    ],
  };
}
