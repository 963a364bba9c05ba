import { grouped } from "../../text/numbers";
import { en as shedding } from "../shedding/en";
import type { zhCN } from "./zh-CN";

export const en: typeof zhCN = {
  brush: {
    cannotBeat: "Cannot beat",
    ranOut: "First out",
    won: "Clean away",
    lost: "A step behind",
    shutOut: "Shutout",
    plays: {
      single: "Single",
      pair: "Pair",
      straight: "Straight",
      pair_run: "Run of pairs",
      triple_two: "Triple and two",
      plane: "Plane",
      four_three: "Four and three",
      bomb: "Bomb",
    },
    short: { triple: "Triple", tripleOne: "Triple and one" },
  },
  tips: {
    goal: "Go out first, and the others pay for each card left",
    mustBeat: "If you can beat the last play, you must",
    following: "Follow with a higher play of the same kind, or a bomb",
  },
  options: { must_beat: "Must beat", four_three: "Four and three", bird: "Bird" },
  nextHasOne: "Last card next: only your highest single",
  bombs: (count) => `Bombs ×${count}`,
  doublings: { shutout: "shut out", bird: "bird" },
  cards: (count) => `${count} cards`,
  cardMoney: "Cards",
  oneCardIsFree: "One card left pays nothing",
  dealtBird: (name) => `${name} was dealt the ten of hearts, the bird: ×2 on cards paid for`,
  bombBonus: (name, count, each) =>
    `${name} collects ${grouped(each)} from each other player for ${count === 1 ? "a bomb" : `${count} bombs`}`,
  tallies: { bombs: "Bombs", shutouts: "Shutouts", straights: "Straights", planes: "Planes" },
  refusals: {
    ...shedding.refusals,
    short_of_extras: "Each triple takes two more cards, except in your last play",
    must_beat: "You can beat it, so you must",
    must_block: "The next player has one card, so you must beat this single",
    highest_single: "The next player has one card, so a single must be your highest",
  },
};
