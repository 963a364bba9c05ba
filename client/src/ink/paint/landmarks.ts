/** What people have built. Each is drawn about the middle of its foot, and is some 60 units wide. */
import { ink, type Mark, type Point } from "./brush";
import { placed } from "./motifs";

interface Landmark {
  solid: string;
  lines: string;
  /** Lanterns, sails and flags. */
  red?: string;
}

const roof = (y: number, half: number, rise: number) =>
  `M${-half},${y - 4}Q${-half / 3},${y - 2} 0,${y - rise}Q${half / 3},${y - 2} ${half},${y - 4}` +
  `Q${half * 0.8},${y + 1} 0,${y}Q${-half * 0.8},${y + 1} ${-half},${y - 4}`;
const posts = (top: number, foot: number, ...xs: number[]) =>
  xs.map((x) => `M${x},${top}L${x},${foot}`).join("");
const hull = (half: number) =>
  `M${-half},-8Q0,0 ${half},-10Q${half * 0.7},3 0,3Q${-half * 0.7},3 ${-half},-8`;
const STOREYS = [0, 1, 2, 3, 4];

export const LANDMARKS = {
  pavilion: {
    solid: roof(-22, 28, 20),
    lines: `${posts(-22, 0, -15, -5, 5, 15)}M-20,0L20,0M-15,-7L15,-7`,
  },
  gate: {
    solid: roof(-34, 22, 13) + roof(-22, 36, 7),
    lines: `${posts(-34, 0, -10, 10)}${posts(-22, 0, -25, 25)}M-25,-16L25,-16`,
    red: "M-6,-33L6,-33L6,-28L-6,-28",
  },
  pagoda: {
    solid: STOREYS.map((n) => roof(-13 - n * 13, 24 - n * 3, 9)).join(""),
    lines: `${STOREYS.map((n) => posts(-13 - n * 13, -n * 13, n - 11, 11 - n)).join("")}M0,-72L0,-86`,
  },
  temple: {
    solid: roof(-18, 42, 13) + roof(-37, 29, 17),
    lines: `${posts(-18, 0, -28, -14, 14, 28)}${posts(-37, -24, -15, 15)}M-36,0L36,0`,
    red: "M-6,0L-6,-14L6,-14L6,0",
  },
  skiff: {
    solid: `${hull(34)}M-16,-3Q-14,-17 0,-16Q8,-15 9,-4M14,-20L20,-25L26,-20M18,-20L22,-20L24,-5L16,-4`,
    lines: "M22,-14L52,-30L54,2",
  },
  bridge: {
    solid: "M-52,0Q0,-50 52,0L22,0Q0,-36 -22,0",
    lines: `M-46,-12Q0,-54 46,-12${posts(-22, -13, -34, 34)}${posts(-31, -22, -13, 13)}M-22,4Q0,30 22,4`,
  },
  junk: {
    solid: hull(36),
    lines: "M2,0L2,-66M-22,-3L-22,-42M-8,-24L24,-22M-8,-36L22,-37M-6,-48L16,-51",
    red: "M-8,-11L-7,-56L10,-64Q26,-40 24,-11M-30,-12L-28,-36L-18,-40Q-11,-26 -12,-12",
  },
  hut: {
    solid: "M-36,-18L-20,-38L20,-38L36,-18Q0,-14 -36,-18",
    lines: `${posts(-17, 12, -24, -8, 8, 24)}M-32,0L46,0M42,0L42,12`,
    red: "M-4,-12L4,-12L4,-5L-4,-5",
  },
  inn: {
    solid: roof(-18, 32, 15),
    lines: `${posts(-18, 0, -20, -6, 6, 20)}M-26,0L26,0M40,0L40,-58`,
    red: "M40,-56Q52,-60 64,-52L58,-46L64,-38Q52,-44 40,-40",
  },
  tents: {
    solid: "M-40,0L-38,-13L-18,-26L2,-13L4,0L-13,0L-13,-11L-23,-11L-23,0M12,0L13,-9L27,-18L41,-9L42,0",
    lines: "M-18,-26L-18,-44",
    red: "M-18,-44L0,-39L-18,-34",
  },
  beacon: {
    solid:
      "M-17,0L-12,-38L-15,-38L-15,-46L-9,-46L-9,-42L-3,-42L-3,-46L3,-46L3,-42L9,-42L9,-46L15,-46L15,-38L12,-38L17,0",
    lines: "M0,-56Q-8,-68 2,-78Q10,-88 4,-100",
    red: "M-6,-47Q-6,-54 0,-60Q7,-53 6,-47",
  },
  fort: {
    solid: `M-52,0L-48,-20L48,-20L52,0L8,0Q8,-15 0,-15Q-8,-15 -8,0${roof(-32, 30, 10)}${roof(-46, 21, 13)}`,
    lines: `${posts(-32, -20, -18, -6, 6, 18)}${posts(-46, -37, -10, 10)}M42,-20L42,-48`,
    red: "M42,-48L58,-43L42,-37",
  },
} satisfies Record<string, Landmark>;

export function landmark({ solid, lines, red }: Landmark, foot: Point, scale: number): Mark[] {
  return [
    { d: placed(red ?? "", foot, scale), colour: "rgba(181,50,42,0.42)" },
    { d: placed(solid, foot, scale), colour: ink(0.36) },
    { d: placed(lines, foot, scale), colour: ink(0.42), line: scale * 1.2 },
  ];
}
