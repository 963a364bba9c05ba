import { expect, test } from "vitest";
import { box, oval } from "./art";
import { bounds, flatten, trace } from "./trace";

test("relative, repeated and run-together numbers lead where a browser would go", () => {
  expect(flatten("M-1-.5 3 4h2v-1l1.5.5Zm2 2H0")).toEqual([
    [
      [-1, -0.5],
      [3, 4],
      [5, 4],
      [5, 3],
      [6.5, 3.5],
      [-1, -0.5],
    ],
    [
      [1, 1.5],
      [0, 1.5],
    ],
  ]);
});

test("a smooth curve mirrors the handle before it", () => {
  expect(bounds("M0 0Q5-10 10 0T20 0")).toEqual([0, -5, 20, 5]);
  expect(bounds("M0 0C0-8 10-8 10 0S20 8 20 0")).toEqual([0, -6, 20, 6]);
});

test("an oval is round and a box closes", () => {
  for (const [x, y] of flatten(oval(5, 7, 100)).flat()) expect(Math.hypot(x - 5, y - 7)).toBeCloseTo(100, 1);
  expect(bounds(box(1, 2, 30, 40, 5))).toEqual([1, 2, 31, 42]);
});

test("stations are evenly spaced round a corner, and face sideways", () => {
  const [stations = []] = trace("M0 0H30V50", 10);
  expect(stations.map(({ x, y }) => x + y)).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80]);
  expect(stations[8]).toMatchObject({ nx: -1, ny: 0, t: 1, run: 80 });
});
