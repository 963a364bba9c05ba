import { toast } from "../ink/toast";
import { ask } from "../net/ask";
import type { Denial } from "../rewards/types.gen";
import { explainBy } from "../text/explaining";
import { catalogue } from "../text/language";
import { words as hallWords } from "../text/words";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export const explain = (denial: Denial): string =>
  explainBy({ ...hallWords().refusals, offline: hallWords().offline, ...words().denials }, denial);

/** Gives null when it was denied, which the player is told. */
export async function request<Body>(path: string, posted?: object): Promise<Body | null> {
  const { body, denial } = await ask<Body>(path, posted);
  if (denial) toast(explain(denial));
  return body ?? null;
}
