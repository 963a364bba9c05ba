/** A result's breakdown, as a product that can be checked at a glance. */
import type { Sheet } from "../../net/wire.gen";
import { factorName, words } from "./words";

export interface Reckoning {
  /** The base, and then each thing that multiplied it for both peasants. */
  terms: [name: string, value: number][];
  /** What a peasant who did not double settles with the landlord. */
  stake: number;
  doublingPeasants: number[];
}

export function reckon({ breakdown, sides }: Pick<Sheet, "breakdown" | "sides">): Reckoning {
  const t = words();
  const terms: Reckoning["terms"] = [];
  const doublingPeasants: number[] = [];
  const isCapped = breakdown.some(({ code }) => code === "capped");
  for (const { code, value, seat } of breakdown) {
    if (isCapped && !["base", "capped", "double"].includes(code)) continue;
    const name = code === "base" ? t.base : factorName(code);
    if (name) terms.push([name, value]);
    else if (code === "double" && seat === sides.indexOf(0)) terms.push([t.landlordDoubled, value]);
    else if (code === "double") doublingPeasants.push(seat ?? 0);
  }
  return { terms, stake: terms.reduce((product, [, value]) => product * value, 1), doublingPeasants };
}
