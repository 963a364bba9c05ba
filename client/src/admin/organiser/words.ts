import { words as competitionWords } from "../../competitions/words";
import type { Denial } from "../../rewards/types.gen";
import { explainBy } from "../../text/explaining";
import { catalogue } from "../../text/language";
import { words as hallWords } from "../../text/words";
import { words as consoleWords } from "../words";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const explain = (denial: Denial): string =>
  explainBy(
    { ...hallWords().refusals, ...consoleWords().denials, ...competitionWords().denials, ...words().denials },
    denial,
  );
