import type { Denial } from "../rewards/types.gen";
import type { Reason } from "./language";

/** Words a denial from a catalogue of reasons, which has `malformed` for any that it lacks. */
export function explainBy(
  reasons: Record<string, Reason> & { malformed: string },
  { code, params }: Denial,
): string {
  const reason = reasons[code] ?? reasons.malformed;
  return typeof reason === "string" ? reason : reason(params);
}
