import { catalogue } from "../../text/language";
import type { GameEntry } from "../entry";
import { Emblem } from "./emblem";

// The table explains its own refusals before it asks the hall.
const words = catalogue(
  {
    tallies: { mahjongs: "胡牌", self_draws: "自摸", kongs: "杠", one_suits: "清一色", seven_pairs: "七对" },
    refusals: {},
  },
  {
    tallies: {
      mahjongs: "Wins",
      self_draws: "Self-draws",
      kongs: "Kongs",
      one_suits: "One suit",
      seven_pairs: "Seven pairs",
    },
    refusals: {},
  },
);

export const entry: GameEntry = {
  words,
  optionNames: catalogue(
    {
      mode: "玩法",
      battle: "血战到底",
      river: "血流成河",
      swap: "换三张",
      cap: "封顶",
      self_draw: "自摸",
      base: "加底",
      double: "加番",
      terminals: "幺九将对",
      concealed: "门清断幺",
      heaven: "天地胡",
    },
    {
      mode: "Mode",
      battle: "Battle",
      river: "River",
      swap: "Swap three",
      cap: "Limit",
      self_draw: "Self-draw",
      base: "+1 base",
      double: "Doubles",
      terminals: "Terminals",
      concealed: "Concealed",
      heaven: "Heaven",
    },
  ),
  door: { hue: "green", who: "lady", emblem: Emblem },
  seating: "round",
};
