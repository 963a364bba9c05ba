import { addressed } from "../browser/addressed";

/** The number of the club whose page stands in place of the lobby. */
export const openClub = addressed("club");

export function closeClub(): void {
  openClub.value = null;
}
