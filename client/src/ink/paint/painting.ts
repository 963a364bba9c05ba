import type { Art } from "../art/art";

export type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** A picture before it is put on a canvas: a wash of pixels, if it has one, with art drawn over it. */
export interface Scene {
  width: number;
  height: number;
  pixels?: Pixels;
  art: Art;
  /** The canvas's pixels to each unit. The wash is soft enough to be scaled up. */
  scale?: number;
}
