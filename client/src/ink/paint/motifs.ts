/** What stands in a landscape: bamboo and birds. */
import { curve, ink, type Mark, type Point, spell, stroke } from "./brush";
import type { Random } from "./noise";

/** Path data of absolute pairs, scaled and turned about its origin and moved to `at`. */
export function placed(d: string, [x, y]: Point, scale: number, angle = 0): string {
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  return d.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, u, v) =>
    spell([x + u * cos - v * sin, y + u * sin + v * cos]),
  );
}

const LEAF = "M0,0C.2,-.13 .6,-.06 1,.04C.55,.06 .2,.09 0,0";

export function bamboo(from: Point, bend: Point, to: Point, alpha: number, random: Random): Mark[] {
  const stem = curve(from, bend, to);
  const marks: Mark[] = [];
  for (let joint = 0; joint < 6; joint++) {
    const width = (t: number) => (9 - joint) * (1 + 2 * Math.abs(t - 0.5) ** 3);
    marks.push(
      ...stroke((t) => stem((joint + t * 0.96) / 6), width, alpha, { dry: 0.3, seed: joint, steps: 20 }),
    );
    for (let twig = 0; twig < 2 && joint >= 2; twig++) {
      const fork = stem((joint + 1) / 6);
      const tip: Point = [fork[0] + (random() - 0.4) * 100, fork[1] - random() * 40];
      marks.push({
        d: `M${spell(fork)}Q${spell([fork[0], tip[1]])} ${spell(tip)}`,
        colour: ink(alpha),
        line: 1,
      });
      for (let leaf = 0; leaf < 4; leaf++) {
        const d = placed(LEAF, tip, 40 + random() * 32, 0.1 + leaf * 0.6 + random() * 0.4);
        marks.push({ d, colour: ink(alpha * (0.7 + random() * 0.6)) });
      }
    }
  }
  return marks;
}

const BIRD = "M-1.3,-.5Q-.5,-.9 0,-.2Q.5,-.9 1.3,-.6Q.5,-.6 0,.12Q-.5,-.6 -1.3,-.5";

export function birds([x, y]: Point, random: Random): Mark[] {
  return [0, 1, 2, 3, 4, 5].map((bird) => {
    const at: Point = [x + bird * 26 + random() * 16, y - bird * 7 + random() * 26];
    return { d: placed(BIRD, at, 5 + random() * 5, random() * 0.4 - 0.2), colour: ink(0.75) };
  });
}
