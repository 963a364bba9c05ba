/** All that `LazyClub` downloads. */
import "../matches/matches.css";
import "./clubs.css";

export { MyClubs } from "./mine";
export { ClubScreen } from "./screen";
