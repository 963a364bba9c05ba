/** All that `LazyCompetition` downloads. */
import "../matches/matches.css";

export { HallsPosters } from "./posters";
export { CompetitionScreen } from "./screen";
export { Stage } from "./stage";
