/** The brush shapes that the style sheets fill with colour. Drawing them here costs no download. */
import { BRISTLE, bristles, curve, spell } from "./paint/brush";
import { cloud, ease, noise, seeded } from "./paint/noise";

/** Enough for the largest button on a TV. */
const PIXELS_PER_UNIT = 2.5;
/** The lobby comes first. */
const BITMAP_AFTER_MS = 1200;

interface Mask {
  width: number;
  height: number;
  hair: string;
  solid: string;
}

const mask = (width: number, height: number, lines: string[], solid = ""): Mask => ({
  width,
  height,
  hair: lines.join(""),
  solid,
});

function asVector({ width, height, hair, solid }: Mask): Blob {
  const svg =
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${height}' preserveAspectRatio='none'>` +
    `<path d='${solid}'/><path fill='none' stroke='black' stroke-width='${BRISTLE}' d='${hair}'/></svg>`;
  return new Blob([svg], { type: "image/svg+xml" });
}

function asBitmap({ width, height, hair, solid }: Mask): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = width * PIXELS_PER_UNIT;
  canvas.height = height * PIXELS_PER_UNIT;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.lineWidth = BRISTLE;
  pen.fill(new Path2D(solid));
  pen.stroke(new Path2D(hair));
  return new Promise((resolve) => canvas.toBlob(resolve));
}

function swash(): Mask {
  const path = curve([5, 52], [125, 42], [249, 47]);
  const width = (t: number) => 80 * ease(-0.1, 0.07, t) * ease(1.9, 0.6, t);
  const hair = bristles(path, width, { dry: 0.56, seed: 3, steps: 70 });
  // A wet core, so that no paper shows behind the label.
  const tail = Array.from({ length: 19 }, (_, row) =>
    spell([208 + (row % 2) * 34 * noise(row, 3), 19 + row * 3]),
  );
  return mask(250, 96, hair, `M9 30Q14 19 36 18Q125 12 ${tail.join("L")}Q120 76 34 83Q10 83 7 68Z`);
}

function splash(): Mask {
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

export const hang = (name: string, url: string): void =>
  document.documentElement.style.setProperty(name, `url("${url}")`);

/** Kept, so that the browser keeps them decoded and a mask never blinks. */
const bitmaps: HTMLImageElement[] = [];

function preload(src: string, crossOrigin: string | null): Promise<unknown> {
  return new Promise((onload) => bitmaps.push(Object.assign(new Image(), { crossOrigin, onload, src })));
}

/** A vector is there at once, but each repaint draws every bristle again. So a bitmap takes its place. */
function cut(name: string, shape: Mask): void {
  hang(name, URL.createObjectURL(asVector(shape)));
  setTimeout(async () => {
    const bitmap = await asBitmap(shape);
    if (!bitmap) return;
    const url = URL.createObjectURL(bitmap);
    // Browsers differ on whether a mask is fetched with CORS, and reuse only an image that was fetched alike.
    await preload(url, null);
    await preload(url, "anonymous");
    hang(name, url);
  }, BITMAP_AFTER_MS);
}

export function cutMasks(): void {
  cut("--swash", swash());
  cut("--splash", splash());
}
