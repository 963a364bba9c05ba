/** A table's picture: the game's country, in the arena's season, with a landmark that no other table has. */
import { loop, stroke, tapering } from "./brush";
import type { Country } from "./country";
import { LANDMARKS, landmark } from "./landmarks";
import { seeded } from "./noise";
import type { Scene } from "./painting";
import { AUTUMN, SPRING, SUMMER, WINTER } from "./seasons";
import { peaks } from "./terrains";

const ARENAS = ["wanderer", "known", "renowned", "legend"];
const SEASONS = [SPRING, SUMMER, AUTUMN, WINTER];
const MOUNTAINS: Country = { terrain: peaks, landmarks: ["pavilion", "gate", "pagoda", "temple"] };
/** A game that has no such file is played in the mountains. */
const COUNTRIES = import.meta.glob<Country>("../../games/*/country.ts", { eager: true, import: "country" });

export function tableScene(subject: string, width: number, height: number): Scene {
  const [game = "", arena = ""] = subject.split(" ");
  const level = Math.max(0, ARENAS.indexOf(arena));
  const season = SEASONS[level] ?? SPRING;
  const country = COUNTRIES[`../../games/${game}/country.ts`] ?? MOUNTAINS;
  const seed = [...subject].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const random = seeded(seed);
  const upright = height > width;
  const { ranges, marks, site } = country.terrain({ width, height, tint: season.tint, random });
  const ring = loop(
    [width / 2, height * (upright ? 0.41 : 0.45)],
    width * (upright ? 0.42 : 0.335),
    height * (upright ? 0.16 : 0.265),
  );
  return {
    width,
    height,
    ranges,
    sun: season.disc && { x: width * 0.68, y: height * 0.22, radius: 54, colour: season.disc },
    marks: [
      ...stroke(ring, tapering(upright ? 36 : 46), 0.06, { dry: 0.5, seed: seed % 50, steps: 160 }),
      ...marks,
      ...landmark(LANDMARKS[country.landmarks[level] ?? "pavilion"], site, 1.7),
      ...season.growth(upright ? [width + 40, height * 0.62] : [width, height * 0.62], random),
      ...season.weather(width, height, random),
    ],
  };
}
