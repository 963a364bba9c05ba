import { catalogue } from "../text/language";

const zhCN = {
  thinking: "高手正在复盘……",
  again: "再试一次",
  nothing: "这一局没有需要点评的地方。",
  flawless: "这一局没有明显的失误。",
  note: "胜算和得失都是估计，只按你当时看得到的局面来算。",
  plot: (from: string, to: string) => `胜算走势，从 ${from} 到 ${to}`,
  you: "你",
  master: "高手",
  chance: (chance: string) => `胜算 ${chance}`,
  cost: (amount: string, forPoints: boolean) => `大约亏 ${amount} ${forPoints ? "分" : "金币"}`,
  agrees: "高手也会这么打",
  close: "两种打法差不多",
};

const en: typeof zhCN = {
  thinking: "The master is going over the hand…",
  again: "Try again",
  nothing: "There was no decision to weigh in this hand.",
  flawless: "No clear mistake in this hand.",
  note: "Chances and costs are estimates, from what you could know at the time.",
  plot: (from, to) => `The chance of winning, from ${from} to ${to}`,
  you: "You:",
  master: "Master:",
  chance: (chance) => `wins ${chance}`,
  cost: (amount, forPoints) => `cost about ${amount} ${forPoints ? "points" : "gold"}`,
  agrees: "The master agrees",
  close: "There is little between them",
};

export const words = catalogue(zhCN, en);

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
