/** Small things that several pictures have. */
import { type Art, BRONZE, dot, down, fill, GOLD, type Paint, place, SHELL, times, wire } from "./art";
import { dry, line } from "./strokes";

export const blossom = (x: number, y: number, r: number, colour: Paint, heart = GOLD): Art => [
  times(5, (p) => dot(x + Math.cos(p * 1.257 + x) * r, y + Math.sin(p * 1.257 + x) * r, r * 0.72, colour)),
  dot(x, y, r * 0.42, heart),
];

/** 祥云 in outline. */
export const curl = (colour: string): Art => [
  line(
    "M-40 8C-58 8-56-12-42-10C-42-28-14-28-14-12C-4-28 22-20 16-4C34-12 40 10 22 10C0 18-20 10-40 8M-14-12C-14-2-30-2-28-12M16-4C10 4-2 0 2-8",
    3.4,
    colour,
    "bone",
  ),
  dry("M-30 12C-50 20-60 14-92 26", 9, colour),
];

/** 祥云 in white. */
export const billow = (): Art => [
  fill(
    "M-40 8C-58 8-56-12-42-10C-42-28-14-28-14-12C-4-28 22-20 16-4C34-12 40 10 22 10C0 18-20 10-30 13C-50 22-66 16-92 24C-70 10-54 14-40 8Z",
    down(SHELL, "#e6e4c8"),
  ),
  line(
    "M-40 8C-58 8-56-12-42-10C-42-28-14-28-14-12C-4-28 22-20 16-4C34-12 40 10 22 10M-14-12C-14-2-30-2-28-12M16-4C10 4-2 0 2-8",
    1.8,
    BRONZE,
    "bone",
  ),
];

export const geese = (): Art =>
  (
    [
      [0, 0],
      [34, -14],
      [58, 8],
      [92, -6],
      [118, -26],
    ] as const
  ).map(([x, y], rank) =>
    place(x, y, 1 - rank * 0.1, line("M0 0Q-5-8-15-7M0 0Q6-10 16-11M-3 2 4-1", 2.6, "#2a2a2c")),
  );

/** 海水纹: water drawn as scales, each `radius` across a half. */
export function waves(width: number, height: number, radius: number): Art {
  const scale = (x: number, y: number) =>
    [0.96, 0.66, 0.36]
      .map((size) => {
        const half = radius * size;
        return `M${x - half} ${y - radius * 0.2}q${half} ${-half * 1.5} ${half * 2} 0`;
      })
      .join("");
  const rows = times(Math.ceil((height / radius) * 1.25) + 1, (row) =>
    times(Math.ceil(width / radius / 2) + 1, (n) =>
      scale((n * 2 + (row % 2)) * radius, (row + 1) * radius * 0.8),
    ).join(""),
  );
  return wire(rows.join(""), radius / 16, GOLD);
}
