import { grouped } from "../../text/numbers";
import type { zhCN } from "./zh-CN";

export const en: typeof zhCN = {
  brush: {
    pass: "Pass",
    hint: "Hint",
    play: "Play",
    sort: "Sort",
    whichWay: "Which way?",
    cannotBeat: "Nothing beats it",
  },
  hand: "Your cards",
  byRank: "By rank",
  byCount: "By count",
  sort: (order) => `Sort: ${order}`,
  cardsLeft: (count) => (count === 1 ? "1 card left" : `${count} cards left`),
  alarm: (count) => (count === 1 ? "Last card" : "Two left"),
  chooseCards: "Choose some cards first",
  tips: {
    choose: "Tap cards or drag across them, then press Play",
    remote: "Arrows move, OK raises a card, and Play is above",
    lead: "You lead: a single, a pair, a straight or any play",
    hint: "Unsure? Press Hint, and again for another play",
    ahead: "You can choose cards while the others play",
    lower: "Tap the table to lower all your cards",
    sort: "Sort orders your cards by rank or by count",
  },
  base: "Base",
  limited: (name, raw) =>
    `${name} would have ${raw < 0 ? "lost" : "won"} ${grouped(Math.abs(raw))}, but stacks limit it`,
  refusals: {
    unknown_action: "There is no such action",
    unreadable_cards: "Those cards cannot be read",
    hand_over: "This hand is over",
    not_held: "You do not hold those cards",
    must_lead: "You lead, so you must play",
    no_such_play: "Those cards do not make a play",
    wrong_kind: "Match the kind and length of the last play",
    too_low: "That does not beat the last play",
  },
};
