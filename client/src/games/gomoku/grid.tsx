import { brushwork, type Line, upTo } from "../boardgame/brushwork";
import { FILES, SIDE } from "./points";

const LAST = SIDE - 1;
const STARS = [3, 11].flatMap((x) => [3, 11].map((y) => [x, y] as const)).concat([[7, 7]]);
const STROKES = brushwork(
  upTo(SIDE).flatMap((at): Line[] => {
    const width = at % LAST ? 3.6 : 7;
    return [
      [0, at, LAST, at, width],
      [at, 0, at, LAST, width],
    ];
  }),
);

/** The lines, the five stars, and the files and ranks. A point is 100 wide. */
export function Grid() {
  return (
    <svg class="gomoku-grid" viewBox="-50 -50 1500 1500" aria-hidden="true">
      <g fill="#2c2722" opacity="0.82">
        <path d={STROKES} />
        {STARS.map(([x, y]) => (
          <circle key={`${x} ${y}`} cx={100 * x} cy={100 * y} r="11" />
        ))}
      </g>
      {upTo(SIDE).map((at) => (
        <g key={at}>
          <text x={100 * at} y="1444">
            {FILES.charAt(at).toUpperCase()}
          </text>
          <text x="-31" y={100 * (LAST - at) + 12}>
            {at + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
