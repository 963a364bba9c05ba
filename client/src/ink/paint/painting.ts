/** A picture, from what the page asks for to what the worker sends back. */
import type { Mark } from "./brush";
import type { Land } from "./landscape";

export interface Commission {
  /** "lobby", or a table's game and arena with a space between. */
  subject: string;
  /** Width over height. */
  shape: number;
}

export interface Order extends Commission {
  /** The screen's width in its own pixels. */
  screenPx: number;
}

export interface Scene extends Land {
  marks: Mark[];
}

export interface Painting extends Order {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  marks: Mark[];
}
