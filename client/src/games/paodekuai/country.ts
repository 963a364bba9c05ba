import type { Country } from "../../ink/paint/country";
import { river } from "../../ink/paint/terrains";

export const country: Country = { terrain: river, landmarks: ["skiff", "bridge", "junk", "hut"] };
