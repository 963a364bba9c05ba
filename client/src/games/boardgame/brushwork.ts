/** A board's lines, each a stroke that swells and thins as a brush's does. A point is 100 wide. */
export type Line = [x1: number, y1: number, x2: number, y2: number, width?: number];

export const upTo = (count: number) => [...Array(count).keys()];

export const brushwork = (lines: Line[]): string => lines.map(stroke).join("");

function stroke([x1, y1, x2, y2, width = 2.8]: Line, seed: number): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const steps = Math.ceil(length * 3);
  const edge = (sign: number) =>
    upTo(steps + 1).map((step) => {
      const along = (length * step) / steps;
      const swell =
        1 + 0.28 * Math.sin(along * 1.3 + seed * 2.1) + 0.14 * Math.sin(along * 4.7 + seed + sign);
      const aside = (sign * width * swell * (step === steps ? 0.3 : 1)) / 2 + 0.7 * Math.sin(along + seed);
      return `${(100 * (x1 + dx * along) - dy * aside).toFixed(1)} ${(100 * (y1 + dy * along) + dx * aside).toFixed(1)}`;
    });
  return `M${[...edge(1), ...edge(-1).reverse()].join("L")}Z`;
}
