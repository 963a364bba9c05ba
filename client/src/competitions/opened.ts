import { addressed } from "../browser/addressed";

/** The competition whose page stands in place of the lobby, and the one whose stage fills the screen. */
export const openCompetition = addressed("competition");
export const staged = addressed("stage");
/** From a personal link, until the hall has taken it. */
export const slip = addressed("slip");

export function closeCompetition(): void {
  openCompetition.value = slip.value = null;
}
