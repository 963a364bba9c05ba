/** 明牌. */
import { Fan } from "../../ink/card";
import { actAside } from "../../net/hall";
import { sortByRank } from "../cards";
import type { DoudizhuView } from "./types.gen";
import { lyingOpen, openTimes } from "./view";
import { facesOf } from "./wilds";
import { words } from "./words";
import "./open.css";

export function OpenButton({ view }: { view: DoudizhuView }) {
  const times = openTimes(view);
  return times ? (
    <button type="button" class="sort lay-open brush" data-preferred={-1} onClick={() => actAside("open")}>
      {words().brush.open} ×{times}
    </button>
  ) : null;
}

export function OpenHand({ view, seat }: { view: DoudizhuView; seat: number }) {
  const cards = seat === view.seat || view.phase === "over" ? [] : lyingOpen(view, seat);
  return cards.length > 0 ? (
    <div class="open-hand">
      <Fan cards={sortByRank(facesOf(cards, "", view.wild))} />
    </div>
  ) : null;
}
