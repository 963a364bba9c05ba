/** The lobby's ways in to the rewards. */
import type { ComponentChildren } from "preact";
import { words } from "../text/words";
import { Countdown, useAhead } from "./countdown";
import { Dot, isDue } from "./due";
import { openReward, type ScreenName } from "./opened";
import { PaintedTree } from "./painted-tree";
import { summary } from "./summary";
import "./lobby-buttons.css";

const BAR: Exclude<ScreenName, "welfare">[] = [
  "login",
  "checkin",
  "chest",
  "tasks",
  "quiz",
  "gifts",
  "shop",
  "bag",
  "events",
  "mail",
  "statement",
];

export function RewardBar({ children }: { children: ComponentChildren }) {
  const t = words();
  return (
    <nav class="reward-bar" aria-label={t.rewards}>
      {BAR.map((screen) => (
        <button key={screen} type="button" class="brush" onClick={() => openReward({ screen })}>
          <span>
            {t.brush.rewards[screen]}
            {isDue(screen) && <Dot />}
          </span>
        </button>
      ))}
      {children}
    </nav>
  );
}

export function TreeButton() {
  const { brush } = words();
  const ripe = isDue("tree");
  return (
    <div class="tree-button">
      {summary.value && <PaintedTree stage={summary.value.tree_stage} ripe={ripe} />}
      <button type="button" class="brush" onClick={() => openReward({ screen: "tree" })}>
        {brush.rewards.tree}
        {ripe && <span class="seal">{brush.ripe}</span>}
        {ripe && <Dot />}
      </button>
    </div>
  );
}

export function DoubledSign() {
  const untilMs = summary.value?.doubled_until_ms ?? 0;
  if (!useAhead(untilMs)) return null;
  return (
    <p class="doubled-sign tag red">
      {words().doubled} <Countdown toMs={untilMs} />
    </p>
  );
}
