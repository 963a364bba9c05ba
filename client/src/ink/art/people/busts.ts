/** Everyone who can sit at a table, as a bust and as a round portrait. */
import { type Art, dot, down, mirror, oval, place, within } from "../art";
import type { Bust, Facing } from "./dress";
import { beggar, general, outlaw, swordsman } from "./fighters";
import { king, landlord } from "./grandees";
import type { Who } from "./names";
import { hermit, monk, priest, scholar } from "./sages";
import { assassin, consort, girl, heroine, lady, veiled } from "./women";

type Halo = [light: string, dark: string];
const AMBER: Halo = ["#f7dfa6", "#dba85c"];
const JADE: Halo = ["#e3f0e0", "#8cc0b0"];
const ROSE: Halo = ["#f8dfd0", "#dc9c94"];
const SKY: Halo = ["#cfe0e6", "#6f9fb8"];
const CLAY: Halo = ["#f6d9b8", "#d4805c"];

const PEOPLE: Record<Who, [Bust, Halo]> = {
  swordsman: [swordsman, AMBER],
  heroine: [heroine, JADE],
  monk: [monk, JADE],
  priest: [priest, AMBER],
  scholar: [scholar, CLAY],
  beggar: [beggar, SKY],
  general: [general, AMBER],
  assassin: [assassin, ROSE],
  hermit: [hermit, ["#41698c", "#1b3552"]],
  lady: [lady, ROSE],
  girl: [girl, SKY],
  outlaw: [outlaw, CLAY],
  king: [king, AMBER],
  veiled: [veiled, CLAY],
  landlord: [landlord, SKY],
  consort: [consort, JADE],
};

/** In a box of 200 by 250. */
export function bust(who: Who, facing: Facing): Art {
  const art = PEOPLE[who][0](facing);
  return facing === "left" ? mirror(100, art) : art;
}

/** In a box of 160 by 160. */
export const portrait = (who: Who): Art =>
  within(oval(80, 80, 80), [
    dot(80, 80, 80, down(...PEOPLE[who][1])),
    place(-20, -18, 1, bust(who, "right")),
  ]);
