import { clamp, mix } from "./noise";

export type Colour = readonly [red: number, green: number, blue: number];

export function rgb(hex: string): Colour {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export const blend = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];

/** Colours that run evenly into one another, read by a share from 0 to 1. */
export function ramp(colours: readonly string[]): (share: number) => Colour {
  const stops = colours.map(rgb);
  const steps = Array.from({ length: 256 }, (_, step) => {
    const at = (step / 256) * (stops.length - 1);
    return blend(stops[Math.floor(at)] as Colour, stops[Math.floor(at) + 1] as Colour, at % 1);
  });
  return (share) => steps[Math.floor(clamp(share) * 255)] as Colour;
}
