/** Walks along path data. A worker has no SVG element to measure it with. */
import { mix } from "../paint/noise";
import { times } from "./art";

type Point = readonly [x: number, y: number];

/** A place on a stroke. */
export interface Station {
  x: number;
  y: number;
  /** The unit step sideways. */
  nx: number;
  ny: number;
  /** How far along, as a share and as a length. */
  t: number;
  run: number;
}

const NUMBERS_TAKEN: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, Q: 4, T: 2, C: 6, S: 4 };
const CHORDS_TO_A_CURVE = 12;

function onCurve(handles: Point[], t: number): Point {
  const nearer = handles.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = handles[index] as Point;
    return [mix(fromX, x, t), mix(fromY, y, t)];
  });
  return nearer.length === 1 ? (nearer[0] as Point) : onCurve(nearer, t);
}

/** The path as chords, a list of points for each M. */
export function flatten(d: string): Point[][] {
  const strokes: Point[][] = [];
  let points: Point[] = [];
  let [pen, handle]: [Point, Point] = [
    [0, 0],
    [0, 0],
  ];
  for (const piece of d.match(/[a-df-z][^a-df-z]*/gi) ?? []) {
    let command = piece.charAt(0).toUpperCase();
    const relative = command !== piece.charAt(0);
    const numbers = (piece.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);
    if (command === "Z") {
      pen = points[0] as Point;
      points.push(pen);
    }
    while (numbers.length > 0) {
      const taken = numbers.splice(0, NUMBERS_TAKEN[command]);
      if (command === "H") taken.push(relative ? 0 : pen[1]);
      if (command === "V") taken.unshift(relative ? 0 : pen[0]);
      const [left, top] = relative ? pen : [0, 0];
      const given = times(
        taken.length / 2,
        (n): Point => [left + (taken[2 * n] ?? 0), top + (taken[2 * n + 1] ?? 0)],
      );
      if ("ST".includes(command)) given.unshift([2 * pen[0] - handle[0], 2 * pen[1] - handle[1]]);
      if (command === "M") {
        points = [];
        strokes.push(points);
      }
      const curve = [pen, ...given];
      if (given.length === 1) points.push(...given);
      else points.push(...times(CHORDS_TO_A_CURVE, (n) => onCurve(curve, (n + 1) / CHORDS_TO_A_CURVE)));
      pen = given[given.length - 1] as Point;
      handle = given[given.length - 2] ?? pen;
      if (command === "M") command = "L";
    }
  }
  return strokes;
}

export function bounds(d: string): [left: number, top: number, right: number, bottom: number] {
  const points = flatten(d).flat();
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Stations about `spacing` apart, a list for each M. */
export const trace = (d: string, spacing: number): Station[][] =>
  flatten(d).map((chords) => stations(chords, spacing));

function stations(chords: Point[], spacing: number): Station[] {
  let length = 0;
  const runs = chords.map(([x, y], index) => {
    const [fromX, fromY] = chords[index - 1] ?? [x, y];
    length += Math.hypot(x - fromX, y - fromY);
    return length;
  });
  const steps = Math.max(7, Math.min(240, Math.round(length / spacing)));
  let chord = 1;
  const points = times(steps + 1, (step) => {
    const run = (length * step) / steps;
    while (chord < chords.length - 1 && (runs[chord] as number) < run) chord++;
    const [before = 0, after = 0] = runs.slice(chord - 1);
    return onCurve(chords.slice(chord - 1, chord + 1), (run - before) / (after - before || 1));
  });
  return points.map(([x, y], step) => {
    const [behind, ahead] = [points[step - 1] ?? [x, y], points[step + 1] ?? [x, y]];
    const [dx, dy] = [ahead[0] - behind[0], ahead[1] - behind[1]];
    const span = Math.hypot(dx, dy) || 1;
    return { x, y, nx: -dy / span, ny: dx / span, t: step / steps, run: (length * step) / steps };
  });
}
