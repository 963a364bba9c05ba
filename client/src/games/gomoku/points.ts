import { upTo } from "../boardgame/brushwork";

export const SIDE = 15;
export const FILES = "abcdefghijklmno";
export const CENTRE = "h8";

/** In reading order, from a15. */
export const POINTS = upTo(SIDE * SIDE).map((at) => `${FILES[at % SIDE]}${SIDE - Math.floor(at / SIDE)}`);

/** In points, from the top left one. */
export const placeOf = (point: string) => ({
  x: FILES.indexOf(point.charAt(0)),
  y: SIDE - Number(point.slice(1)),
});

export const pointAt = (x: number, y: number): string | undefined =>
  x >= 0 && x < SIDE ? POINTS[SIDE * y + x] : undefined;
