/** A game's own colour, from light to dark. */
export const HUES = {
  red: ["#e8642f", "#a82218", "#4a0c0c"],
  green: ["#4fb08c", "#177060", "#08302e"],
  blue: ["#5c9fd0", "#1f568c", "#0c2244"],
  purple: ["#a8709c", "#5c2f62", "#24122e"],
  amber: ["#e0a040", "#9a5416", "#40200a"],
  teal: ["#4cb0b8", "#16687a", "#082c3a"],
} as const;

export type Hue = keyof typeof HUES;

/** What a table is covered with, from where the light falls to where the pigment gathers. */
export const SURFACES = {
  plain: ["#1b6c6c", "#14505c", "#0d3044", "#091a2a"],
  jade: ["#1f7050", "#145840", "#0c382e", "#08201c"],
  rosewood: ["#6e2c26", "#521c20", "#34121a", "#1c0a10"],
  night: ["#34408a", "#22286a", "#161844", "#0a0a24"],
} as const;

export type Surface = keyof typeof SURFACES;

export const surfaceNamed = (name?: string | null): Surface =>
  name && name in SURFACES ? (name as Surface) : "plain";
