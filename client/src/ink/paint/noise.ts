export type Random = () => number;

/** Numbers in [0, 1) that repeat for a seed. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** Rises smoothly from 0 to 1 as x goes from `start` to `end`. */
export function ease(start: number, end: number, x: number): number {
  const t = clamp((x - start) / (end - start));
  return t * t * (3 - 2 * t);
}

const LATTICE = Float32Array.from({ length: 64 * 64 }, seeded(7));
const corner = (i: number, j: number) => LATTICE[((i & 63) << 6) | (j & 63)] as number;

export function noise(x: number, y: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const across = ease(0, 1, x - i);
  const upper = mix(corner(i, j), corner(i + 1, j), across);
  return mix(upper, mix(corner(i, j + 1), corner(i + 1, j + 1), across), ease(0, 1, y - j));
}

/** Noise with finer noise on it. */
export function cloud(x: number, y: number, octaves = 4): number {
  let sum = 0;
  let weight = 0.5;
  for (let k = 0, zoom = 1; k < octaves; k++, weight /= 2, zoom *= 2.03) {
    sum += weight * noise(x * zoom + k * 17, y * zoom + k * 5);
  }
  return sum / (1 - weight * 2);
}
