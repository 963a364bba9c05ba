/** The brush shapes that the style sheets fill with colour. Drawing them here costs no download. */
import { BRISTLE, bristles, curve, loop, spell, tapering } from "./paint/brush";
import { cloud, ease, seeded } from "./paint/noise";

function mask(width: number, height: number, lines: string[], solid = ""): string {
  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${height}' preserveAspectRatio='none'>` +
    `<path d='${solid}'/><path fill='none' stroke='black' stroke-width='${BRISTLE}' d='${lines.join("")}'/></svg>`;
  return `url("${URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }))}")`;
}

function swash(): string {
  const path = curve([3, 31], [75, 25], [149, 28]);
  const hair = bristles(path, (t) => 50 * ease(-0.12, 0.08, t), { dry: 0.56, seed: 3, steps: 44 });
  // A wet core, so that no paper shows behind the label.
  return mask(
    150,
    58,
    hair,
    "M5 17Q9 11 22 11Q75 7 124 11L135 15 127 19 139 24 130 28 138 33 128 37 133 42 120 45Q70 45 20 50Q7 50 4 42Z",
  );
}

function ring(): string {
  return mask(88, 88, bristles(loop([44, 44], 38, 38), tapering(9), { dry: 0.36, seed: 5, steps: 70 }));
}

function splash(): string {
  const random = seeded(9);
  const rim = Array.from({ length: 140 }, (_, step) => {
    const angle = (step / 140) * 2 * Math.PI;
    const reach = 38 + 110 * cloud(Math.cos(angle) * 5 + 9, Math.sin(angle) * 5 + 9, 2) ** 3;
    return spell([120 + Math.cos(angle) * reach, 120 + Math.sin(angle) * reach]);
  });
  const drops = Array.from({ length: 36 }, () => {
    const [angle, reach, size] = [random() * 7, 62 + random() * 50, (0.6 + random() ** 3 * 5).toFixed(1)];
    return `M${spell([120 + Math.cos(angle) * reach, 120 + Math.sin(angle) * reach])}a${size} ${size} 0 1 1 0-.1`;
  });
  return mask(240, 240, [], `M${rim.join("L")}Z${drops.join("")}`);
}

export function cutMasks(): void {
  const { style } = document.documentElement;
  style.setProperty("--swash", swash());
  style.setProperty("--ring", ring());
  style.setProperty("--splash", splash());
}
