import { createContext } from "preact";

/** In a replay, every event of the hand, however few have been shown. */
export const WholeHand = createContext<readonly unknown[] | null>(null);
