/** By the number that the hall keeps as a player's avatar. */
export const FIGURES = [
  "swordsman",
  "heroine",
  "monk",
  "priest",
  "scholar",
  "beggar",
  "general",
  "assassin",
  "hermit",
  "lady",
  "girl",
  "outlaw",
  "king",
  "veiled",
  "landlord",
  "consort",
] as const;

export type Who = (typeof FIGURES)[number];

export const whoIs = (figure: number): Who => FIGURES[figure] ?? "swordsman";
