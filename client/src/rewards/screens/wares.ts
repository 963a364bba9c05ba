/** The kinds of thing that the shop sells, told apart by their ids. */
import { THINGS } from "../things";
import type { Offer, WearBack, WearRental } from "../types.gen";

export const SHELVES = ["items", "figure", "table", "effect", "back", "throw"] as const;
export type Shelf = (typeof SHELVES)[number];

export type Back = NonNullable<WearBack["back"]>;
export type Rental = WearRental["rental"];

export const kindOf = (asset: string): Shelf =>
  asset in THINGS ? "throw" : (SHELVES.find((shelf) => asset.startsWith(`${shelf}_`)) ?? "items");

/** It is counted in days. */
export const isRental = (asset: string): asset is Rental => /^(table|effect)_/.test(asset);

/** One is all that anyone needs. */
export const isKeepsake = (asset: string): boolean => /^(figure|back)_/.test(asset);

/** The one asset that an offer sells, unless it is a bundle. */
export function soleAsset({ goods, bonus }: Offer): string | undefined {
  const assets = Object.keys({ ...goods, ...bonus });
  return assets.length === 1 ? assets[0] : undefined;
}

export const shelfOf = (offer: Offer): Shelf => kindOf(soleAsset(offer) ?? "");
