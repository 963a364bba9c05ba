import { pause } from "../browser/pause";
import { FIGURES, MASKED } from "./figures";

/** The lobby comes first. */
const LOAD_AFTER_MS = 1500;
const LOAD_GAP_MS = 50;

const portraits = new Map<number, string>();

/** As a picture a figure is one element to style and lay out, where its strokes would be twenty. */
function portrait(figure: number): string {
  const known = portraits.get(figure);
  if (known) return known;
  const strokes = (FIGURES[figure % FIGURES.length] ?? MASKED).map(([colour, d, line]) =>
    line
      ? `<path d='${d}' fill='none' stroke='${colour}' stroke-width='${line}'/>`
      : `<path d='${d}' fill='${colour}'/>`,
  );
  const svg =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='2 1 60 60' stroke-linecap='round' stroke-linejoin='round'>" +
    `${strokes.join("")}</svg>`;
  const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  portraits.set(figure, url);
  return url;
}

/** Kept, so that the browser keeps them loaded. */
const loaded: HTMLImageElement[] = [];

/** Each picture is a document for the browser to build, which it would otherwise do in the middle of a deal. */
export async function preloadAvatars(): Promise<void> {
  await pause(LOAD_AFTER_MS);
  for (const figure of FIGURES.keys()) {
    loaded.push(Object.assign(new Image(), { src: portrait(figure) }));
    await pause(LOAD_GAP_MS);
  }
}

/** A figure in an ink ring. With no figure, the ring is an empty seat. */
export function Avatar({ figure }: { figure?: number }) {
  return (
    <span class="avatar ring">
      <i style={figure === undefined ? undefined : { backgroundImage: `url("${portrait(figure)}")` }} />
    </span>
  );
}
