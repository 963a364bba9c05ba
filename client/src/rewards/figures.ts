import { owned } from "./summary";

/** The avatars that are bought, by the asset that each needs. */
export const BOUGHT_FIGURES: Record<string, number> = {
  figure_emperor: 12,
  figure_frost: 13,
  figure_magnate: 14,
  figure_consort: 15,
};

export const ownsFigure = (figure: number): boolean =>
  Object.entries(BOUGHT_FIGURES).every(([asset, number]) => number !== figure || owned(asset) > 0);
