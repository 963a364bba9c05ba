import { specOf } from "../games/specs";
import type { Denial } from "../rewards/types.gen";
import { explainBy } from "../text/explaining";
import { catalogue } from "../text/language";
import { words as hallWords } from "../text/words";
import { en } from "./en";
import type { CompetitionPage, ShownEntry } from "./types.gen";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const explain = (denial: Denial): string =>
  explainBy({ ...hallWords().refusals, offline: hallWords().offline, ...words().denials }, denial);

export const entryOf = (page: CompetitionPage, number: number): ShownEntry | undefined =>
  page.entries.find((one) => one.number === number);

export function namesOf(entry: ShownEntry | undefined): string {
  const people = entry?.entrants
    .map(({ name, bot }) => (bot ? `${name} (${hallWords().bot})` : name))
    .join(" / ");
  return [entry?.team, people].filter(Boolean).join(" · ");
}

/** In a climb, a score is levels. */
export const marginName = ({ terms }: CompetitionPage): string =>
  specOf(terms.game)?.endsItself === "climb" ? words().levels : words().margin;

/** Where it stands, in a few words. */
export function progressOf({ stage, rounds, planned_rounds }: CompetitionPage): string {
  const t = words();
  const round = t.round(rounds.length, planned_rounds, rounds[rounds.length - 1]?.is_knockout ?? false);
  return stage === "entry" || stage === "over" ? t.stages[stage] : `${round} · ${t.stages[stage]}`;
}
