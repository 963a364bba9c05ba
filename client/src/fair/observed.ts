/** What the page saw of one hand, and what a game must tell it to check that. */
import type { Card } from "../games/cards";
import type { Header } from "../net/nonces";

export interface ObservedHand<View = unknown, Event = unknown> {
  hand: string;
  game: string;
  /** As first seen. No later one is believed. */
  header: string;
  seat: number | null;
  seats: number;
  duplicate: boolean;
  /** The id of its room or other match. */
  match?: string;
  /** As first seen, and empty until the deal. */
  nonces: (string | null)[];
  /** This browser revealed its nonce under this header and no other. */
  revealed: boolean;
  /** Each whole view, and the events that followed it. */
  sights: { view: View; events: Event[] }[];
  /** When the hall can next be asked for the opening, by the wall clock. */
  askAt: number;
}

export interface Deal {
  /** In the order dealt. A card that stays sealed is undefined. */
  deck: (Card | undefined)[];
  drawn: number;
  carry: Header["carry"];
}

export interface Dealing<View = unknown, Event = unknown> {
  /** In the order from which it is shuffled. */
  deck: Card[];
  /** Cards that were never shown stay secret. */
  sealed: boolean;
  /** What else chance decides under these options, as the spec's `drawing` does. */
  drawing?(rules: Header["rules"], deal: Deal, draw: (bound: number) => number): Deal;
  advance(view: View, event: Event): View;
  /** Whether everything that the view says of the cards and the first seat is true of this deal. */
  agrees(view: View, deal: Deal): boolean;
}

export type Fault = "header" | "nonce" | "opening" | "cards";

/**
 * `verified` earns the 验 seal, and so does `late`, in which another seat's nonce was left out.
 * An `uncut` deal holds, but this page had no part in the shuffle.
 */
export type Verdict = "verified" | "late" | "uncut" | "unfinished" | Fault;

export const isFault = (verdict: Verdict | undefined): verdict is Fault =>
  verdict === "header" || verdict === "nonce" || verdict === "opening" || verdict === "cards";
