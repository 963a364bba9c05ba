/** All that `Lazy` downloads. */
import "./matches.css";

export { HandCount, Interval, MatchSheet } from "./at-table";
export { Aside } from "./chat";
export { ContestsSheet } from "./contests";
export { Held } from "./holding";
export { Invitation } from "./invitation";
export { Bubble, PhraseSheet } from "./phrases";
export { RoomsSheet } from "./rooms";
export { MatchScreen } from "./screen";
export { Throws } from "./throwing/flying";
export { Ballot } from "./vote";
