/** The lobed plaques (海棠) that the style sheet stretches behind buttons. */
import { hang } from "./masks";

type Tone = [top: string, foot: string, side: string, trim: string];

const TONES: Record<string, Tone> = {
  gold: ["#fff0b0", "#eda232", "#8a4a10", "#a8601a"],
  jade: ["#238671", "#115049", "#082c2c", "#ecc877"],
  blue: ["#356fa3", "#1a4470", "#0a2038", "#ecc877"],
  unlit: ["#66727a", "#3f4a52", "#20282e", "#9aa5a8"],
};

/** In a box of 120 by 60, whose ends of 30 keep their shape. */
function lobed(inset: number): string {
  const end = (x: number, from: number, to: number, way: number) =>
    `H${x - way * 22}Q${x - way * 9} ${from} ${x - way * 8} ${from + way * 10}Q${x} ${from + way * 13} ${x} 28` +
    `Q${x} ${to - way * 13} ${x - way * 8} ${to - way * 10}Q${x - way * 9} ${to} ${x - way * 22} ${to}`;
  return `M60 ${inset}${end(120 - inset, inset, 56 - inset, 1)}${end(inset, 56 - inset, inset, -1)}Z`;
}

const plaque = ([top, foot, side, trim]: Tone) =>
  "<svg xmlns='http://www.w3.org/2000/svg' width='120' height='60'><linearGradient id='g' x2='0' y2='1'>" +
  `<stop stop-color='${top}'/><stop offset='1' stop-color='${foot}'/></linearGradient>` +
  `<path d='${lobed(0)}' fill='${side}' transform='translate(0 4)'/><path d='${lobed(0)}' fill='url(#g)'/>` +
  `<path d='${lobed(3.5)}' fill='none' stroke='${trim}' stroke-width='1.1'/></svg>`;

export function carvePlaques(): void {
  for (const [name, tone] of Object.entries(TONES)) {
    hang(`--plaque-${name}`, `data:image/svg+xml,${encodeURIComponent(plaque(tone))}`);
  }
}
