import type { ShengjiView } from "./types.gen";
import { attacks, scoreOf } from "./view";
import { words } from "./words";

const THRESHOLDS = [40, 80, 120, 160, 200];
const WINNING = 80;
const FULL = 200;

const share = (points: number) => `${(100 * Math.max(0, Math.min(points, FULL))) / FULL}%`;

/** The attackers' points against the thresholds. */
export function ScoreBar({ view }: { view: ShengjiView }) {
  const t = words();
  const score = scoreOf(view);
  const whose = view.seat === null ? t.attackers : attacks(view, view.seat) ? t.ourScore : t.theirScore;
  const next = THRESHOLDS.find((points) => points > score && points >= WINNING);
  return (
    <section class="score-bar" aria-label={t.score}>
      <p>
        <span role="status">
          {whose} <b>{score}</b>
        </span>
        {next && <span>{next === WINNING ? t.toWin(next - score) : t.toClimb(next - score)}</span>}
      </p>
      <div class={score < WINNING ? "score-track" : "score-track past"} aria-hidden="true">
        <i style={{ width: share(score) }} />
        {THRESHOLDS.map((points) => (
          <span key={points} class={points === WINNING ? "winning" : ""} style={{ left: share(points) }}>
            {points}
          </span>
        ))}
      </div>
    </section>
  );
}
