import type { Country } from "../../ink/paint/country";
import { peaks } from "../../ink/paint/terrains";

export const country: Country = { terrain: peaks, landmarks: ["hut", "pavilion", "temple", "pagoda"] };
