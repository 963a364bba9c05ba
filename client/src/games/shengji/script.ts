import type { Cue, Script } from "../../table/script";
import { settlementCues } from "../shedding/cues";
import { NO_TRUMP, TRUMPS } from "./order";
import { kindOf, leadOf, RUFF, strengthOf, winning } from "./trick";
import type { Bid, Played, ShengjiView } from "./types.gen";
import { advance, attacks, foresee, type Happening, kittyTimes, namedBy, orderOf, trickAt } from "./view";
import { words } from "./words";

function bidCall({ seat, cards: [card = ""] }: Bid, { bids }: ShengjiView): string {
  const before = bids[bids.length - 2];
  if (namedBy(card) === NO_TRUMP) return "无主";
  return !before ? "亮主" : before.seat === seat ? "加固" : "反主";
}

function playCues({ seat, cards }: Played, view: ShengjiView): Cue[] {
  const [order, trick] = [orderOf(view), trickAt(view, Math.ceil(view.plays.length / 4) - 1)];
  const lead = leadOf(order, trick[0]?.cards ?? []);
  const laid: Cue = { sound: "card", seat };
  if (trick.length > 1) {
    const ruffs = trick.filter((played) => strengthOf(lead, played.cards) >= RUFF).length;
    const isRuff = ruffs > 0 && winning(order, trick) === trick.length - 1;
    return isRuff ? [{ ...laid, call: ruffs > 1 ? "盖毙" : "毙了" }, { sound: "seal" }] : [laid];
  }
  const kind = kindOf(order, cards);
  const title = words().brush.kinds[kind];
  if (kind === "tractor")
    return [
      { ...laid, call: "拖拉机" },
      { sound: "plane", moment: { kind: "geese", title } },
    ];
  if (kind === "throw")
    return [
      { ...laid, call: "甩牌" },
      { sound: "run", moment: { kind: "stroke", title } },
    ];
  return [{ ...laid, call: lead.suit === TRUMPS ? "吊主" : kind === "pair" ? "对子" : undefined }];
}

function cuesOf(event: Happening, view: ShengjiView): Cue[] {
  switch (event.e) {
    case "dealing":
      return [{ sound: "pick" }];
    case "bid":
      return [{ sound: "seal", call: bidCall(event, view), seat: event.seat }];
    case "declared":
      return [{ sound: "deal", moment: { kind: "cards", to: event.dealer } }];
    case "buried":
      return [{ sound: "card", call: "扣底", seat: event.seat }];
    case "misthrown":
      return [{ sound: "pass", call: "甩牌失败", seat: event.seat }];
    case "played":
      return playCues(event, view);
    case "taken":
      if (kittyTimes(view) === 0)
        return event.points > 0 && attacks(view, event.seat) ? [{ sound: "chips" }] : [];
      return [
        {
          sound: "bomb",
          call: "抠底",
          seat: event.seat,
          moment: { kind: "splash", title: words().brush.dugUp },
        },
      ];
    default:
      return [];
  }
}

export const script: Script<ShengjiView, Happening> = {
  advance,
  foresee,
  deal: () => [{ sound: "deal" }],
  event: cuesOf,
  ending: settlementCues,
};
