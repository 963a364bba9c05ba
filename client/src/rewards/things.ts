/** The things that are thrown at a table. */
import type { Shape } from "../ink/drawing";

export const THINGS = {
  flower: [
    ["#2f7a55", "M16 17Q15 25 18 31", 1.8],
    ["#4c9a6a", "M16.5 27Q19 20 27 21Q24 28 16.5 27Z"],
    [
      "#e2596b",
      "M12.5 6.5C10 0 22 0 19.5 6.5C26 2 29 14 22 13.5C27 19 17 24 16 17.5C15 24 5 19 10 13.5C3 14 6 2 12.5 6.5Z",
    ],
    ["#f6d777", "M16 8.7a2.8 2.8 0 1 0 .01 0Z"],
  ],
  tea: [
    ["#8fb5a8", "M3 26H29Q27 30 16 30T3 26Z"],
    ["#f4f8f2", "M4 14H28Q27 27 16 27T4 14Z"],
    ["#a9b85a", "M4 14C4 10.5 28 10.5 28 14S4 17.5 4 14Z"],
    ["#2f6296", "M9 20q2.3 3 4.7 0t4.6 0 4.7 0", 1.2],
    ["#8d9a96", "M12 9q-2-2 0-3.5t0-3.5M20 9q-2-2 0-3.5t0-3.5", 1.3],
  ],
  egg: [
    ["#f3d9b1", "M16 3C22 3 26 13 26 19A10 10 0 0 1 6 19C6 13 10 3 16 3Z"],
    ["#fffcf3", "M10.5 16Q11 11 14 8", 1.8],
  ],
} satisfies Record<string, Shape[]>;

export type Thing = keyof typeof THINGS;

export const THROWABLES = Object.keys(THINGS) as Thing[];
