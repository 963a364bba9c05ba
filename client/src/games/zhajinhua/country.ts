import type { Country } from "../../ink/paint/country";
import { frontier } from "../../ink/paint/terrains";

export const country: Country = { terrain: frontier, landmarks: ["inn", "tents", "beacon", "fort"] };
