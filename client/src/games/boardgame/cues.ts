import type { Cue } from "../../table/script";
import type { Offer } from "./view";
import { zhCN } from "./words";

export const offerCues = ({ kind, seat }: Offer): Cue[] => [{ sound: "pass", call: zhCN.brush[kind], seat }];

export function endingCues(net: number[]): Cue[] {
  const [to, from] = [net.findIndex((gain) => gain > 0), net.findIndex((gain) => gain < 0)];
  return to < 0 ? [] : [{ sound: "coins", moment: { kind: "coins", from, to } }];
}
