import { toast } from "../ink/toast";
import { type Answer, ask } from "../net/ask";
import { catalogue, type Reason } from "../text/language";
import { en } from "./en";
import { zhCN } from "./zh-CN";

export const words = catalogue(zhCN, en);

export function explain({ code, params }: NonNullable<Answer<unknown>["denial"]>): string {
  const { denials } = words();
  const reason = (denials as Record<string, Reason>)[code] ?? denials.offline;
  return typeof reason === "string" ? reason : reason(params);
}

/** The hall's answer. If it is a denial, the player is told why. */
export async function request<Body>(path: string, posted?: object): Promise<Body | undefined> {
  const { body, denial } = await ask<Body>(path, posted);
  if (denial && denial.code !== "signed_out") toast(explain(denial));
  return body;
}

export function moment(atMs: number): string {
  const at = new Date(atMs);
  return `${words().date(at)} ${at.toTimeString().slice(0, 5)}`;
}
