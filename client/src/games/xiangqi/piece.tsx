import { isDrawn, outlineOf } from "../../ink/art/characters";
import "./piece.css";

const BRUSH_NAMES = "帅仕相马车炮兵将士象马车炮卒";
/** The font has no traditional characters, so those are drawn. */
const FACES = "帥仕相馬車炮兵將士象馬車炮卒";
const LETTERS = "KABNRCPkabnrcp";

export const sideOf = (letter: string): number => (letter < "a" ? 0 : 1);
export const faceOf = (letter: string): string => BRUSH_NAMES.charAt(LETTERS.indexOf(letter));

const outlines = new Map<string, string>();

function Carving({ face }: { face: string }) {
  if (!isDrawn(face)) return <>{face}</>;
  if (!outlines.has(face)) outlines.set(face, outlineOf(face));
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true" data-face={face}>
      <path d={outlines.get(face)} />
    </svg>
  );
}

/** A piece by its letter in FEN, as wide as `--piece`. */
export function Piece({ letter }: { letter: string }) {
  return (
    <span class={sideOf(letter) ? "piece brush" : "piece brush red"} lang="zh-CN" aria-hidden="true">
      <Carving face={FACES.charAt(LETTERS.indexOf(letter))} />
    </span>
  );
}

export function Emblem() {
  return (
    <span class="generals">
      <Piece letter="k" />
      <Piece letter="K" />
    </span>
  );
}
