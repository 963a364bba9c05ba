export { verbs } from "../boardgame/console-verbs";
