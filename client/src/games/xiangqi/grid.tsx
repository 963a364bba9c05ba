import { brushwork, type Line, upTo } from "../boardgame/brushwork";
import { words } from "./words";

const EDGE = 0.13;

const LINES: Line[] = [
  ...upTo(10).map((y): Line => [0, y, 8, y]),
  ...[0, 8].map((x): Line => [x, 0, x, 9]),
  ...upTo(7).flatMap((x) => [0, 5].map((y): Line => [x + 1, y, x + 1, y + 4])),
  ...[0, 7].flatMap((y) => [3, 5].map((x): Line => [x, y, 8 - x, y + 2, 2])),
  ...[-EDGE, 9 + EDGE].map((y): Line => [-2 * EDGE, y, 8 + 2 * EDGE, y, 7]),
  ...[-EDGE, 8 + EDGE].map((x): Line => [x, -2 * EDGE, x, 9 + 2 * EDGE, 7]),
];

/** The corner marks where cannons and soldiers begin. */
const STATIONS = [2, 3, 6, 7]
  .flatMap((y) => (y === 3 || y === 6 ? [0, 2, 4, 6, 8] : [1, 7]).map((x) => [x, y] as const))
  .flatMap(([x, y]) =>
    [-1, 1]
      .filter((across) => x + across >= 0 && x + across <= 8)
      .flatMap((across) =>
        [-1, 1].map((down) => `M${100 * x + 22 * across} ${100 * y + 8 * down}h${-14 * across}v${14 * down}`),
      ),
  )
  .join("");

const STROKES = brushwork(LINES);
const RIPPLES =
  "M20 470q30-12 60 0t50-2M300 432q35-13 70 0t70 0M350 470q35-13 70 0t80-2M672 434q28-12 56 0t52-2";
const NUMERALS = ["九八七六五四三二一", "987654321"];

export function Grid({ side }: { side: number }) {
  const [near, far] = [NUMERALS[side] ?? "", [...(NUMERALS[1 - side] ?? "")].reverse().join("")];
  return (
    <>
      <svg class="grid" viewBox="-50 -50 900 1000" aria-hidden="true">
        <path d="M0 400h800v100H0z" fill="#27394a" opacity="0.09" />
        <path
          d={RIPPLES}
          fill="none"
          stroke="#27394a"
          stroke-width="2"
          stroke-linecap="round"
          opacity="0.3"
        />
        <path d={STROKES} fill="#2c2722" opacity="0.82" />
        <path d={STATIONS} fill="none" stroke="#2c2722" stroke-width="2" opacity="0.7" />
      </svg>
      <p class="river brush" lang="zh-CN" aria-hidden="true">
        {words().brush.river.map((bank) => (
          <span key={bank}>{bank}</span>
        ))}
      </p>
      {[far, near].map((numerals, row) => (
        <p key={numerals} class={row ? "numerals below" : "numerals"} aria-hidden="true">
          {[...numerals].map((numeral) => (
            <span key={numeral}>{numeral}</span>
          ))}
        </p>
      ))}
    </>
  );
}
