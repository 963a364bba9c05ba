/** Keeping a seat's view up to date, and reading the table from it. */

import { lowToHigh } from "../cards";
import { afterPlay, recount } from "../shedding/history";
import { playsMade } from "./history";
import type { DoudizhuView, GameEvent } from "./types.gen";

export type Word = DoudizhuView["bids"][number]["word"];

export interface Multiplier {
  total: number;
  lines: { code: string; value: number }[];
}

const SEATS = 3;
const MOST_CLUMPED = 128;
const POINTS: Word[] = ["bid 1", "bid 2", "bid 3"];

/** The view that the server would send after this event. */
export function advance(view: DoudizhuView, event: GameEvent): DoudizhuView {
  switch (event.e) {
    case "spoke": {
      const bids = [...view.bids, event];
      const isVoid = bids.length === SEATS && bids.every((bid) => bid.word === "pass") && !view.opened.length;
      return { ...view, bids, phase: isVoid ? "over" : "bidding" };
    }
    case "crowned":
      return {
        ...view,
        phase: view.options.doubling ? "doubling" : "playing",
        landlord: event.seat,
        kitty: event.kitty,
        wild: event.wild,
        hand: event.seat === view.seat ? lowToHigh([...view.hand, ...event.kitty]) : view.hand,
        counts: recount(view, event.seat, event.kitty.length),
      };
    case "opened":
      return { ...view, opened: [...view.opened, event] };
    case "answered":
      return { ...view, answered: view.answered.map((done, seat) => done || seat === event.seat) };
    case "doubled":
      return { ...view, phase: "playing", doubles: event.doubles };
    case "played":
      return afterPlay(view, event);
    case "revealed":
      return { ...view, phase: "over", revealed: event.hands };
  }
}

/** What the seat on turn may say. */
export function bidWords(view: DoudizhuView): Word[] {
  if (view.phase !== "bidding") return [];
  if (view.options.bidding === "grab") return ["pass", said(view, "call") ? "grab" : "call"];
  return ["pass", ...POINTS.slice(highestBid(view))];
}

/** The multiplier so far, and what made it. Doubling is between two seats, and is no part of it. */
export function multiplier(view: DoudizhuView): Multiplier {
  const made = playsMade(view);
  const played = (kind: string) => made.filter(({ play }) => play.kind === kind).length;
  const byLandlord = made.filter(({ seat }) => seat === view.landlord).length;
  const out = view.counts.indexOf(0);
  const doublings = [
    { code: "grab", times: said(view, "grab") },
    { code: "soft_bomb", times: played("soft_bomb") },
    ...["bomb", "wild_bomb", "rocket"].map((code) => ({ code, times: (view.wild ? 2 : 1) * played(code) })),
    { code: "spring", times: Number(out === view.landlord && byLandlord === made.length) },
    { code: "anti_spring", times: Number(out >= 0 && out !== view.landlord && byLandlord === 1) },
  ];
  const lines = [
    ...(highestBid(view) > 0 ? [{ code: "bid", value: highestBid(view) }] : []),
    ...(view.opened.length
      ? [{ code: "open", value: Math.max(...view.opened.map((one) => one.times)) }]
      : []),
    ...doublings.filter(({ times }) => times > 0).map(({ code, times }) => ({ code, value: 2 ** times })),
  ];
  const total = lines.reduce((product, line) => product * line.value, 1);
  if (!view.options.clumped || total <= MOST_CLUMPED) return { total, lines };
  return { total: MOST_CLUMPED, lines: [...lines, { code: "capped", value: MOST_CLUMPED }] };
}

/** What 明牌 would multiply the hand by, or 0 if the seat may not. */
export function openTimes({ options, plays, opened, seat, phase, bids, landlord }: DoudizhuView): number {
  if (!options.open || seat === null || plays.length > 0 || opened.some((one) => one.seat === seat)) return 0;
  if (phase === "bidding") return bids.some((bid) => bid.seat === seat) ? 0 : 3;
  return seat === landlord ? 2 : 0;
}

/** The cards of a seat that lies open. */
export function lyingOpen(view: DoudizhuView, seat: number): string[] {
  const shown = view.opened.find((one) => one.seat === seat)?.cards;
  const all = new Set(shown && [...shown, ...(seat === view.landlord ? view.kitty : [])]);
  for (const card of view.plays.flatMap(({ cards }) => cards)) all.delete(card);
  return [...all];
}

function said(view: DoudizhuView, word: Word): number {
  return view.bids.filter((bid) => bid.word === word).length;
}

function highestBid(view: DoudizhuView): number {
  return Math.max(0, ...view.bids.map((bid) => POINTS.indexOf(bid.word) + 1));
}
