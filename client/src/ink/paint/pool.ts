import { cloud, noise } from "./noise";
import type { Pixels } from "./painting";
import { ramp } from "./ramp";

/** A playing surface: poured pigment, lit above the middle and dark where it gathers. */
export function paintPool(width: number, height: number, colours: readonly string[]): Pixels {
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  const hueAt = ramp(colours);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const swirl = cloud(x / 85 + cloud(x / 45, y / 20, 2) * 1.4, y / 35 + noise(x / 35, y / 25));
      const fromLight = Math.hypot((x / width - 0.5) * 2.2, (y / height - 0.3) * 1.4);
      pixels.set(hueAt(fromLight * 0.75 + (swirl - 0.5) * 0.32), (y * width + x) * 4);
    }
  }
  return pixels;
}
