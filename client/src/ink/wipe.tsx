import { useRef } from "preact/hooks";
import { prefersStill } from "../browser/stillness";
import { pictureOf } from "./picture";
import "./wipe.css";

/** Whenever `screen` changes, a broad stroke of ink is drawn off the new one. Taps go through it. */
export function Wipe({ screen }: { screen: string }) {
  const shown = useRef({ screen, changes: 0 });
  if (shown.current.screen !== screen) shown.current = { screen, changes: shown.current.changes + 1 };
  if (prefersStill()) return null;
  const stroke = pictureOf(["wipe"]).peek();
  if (!stroke || shown.current.changes === 0) return null;
  return <i key={shown.current.changes} class="wipe" style={{ backgroundImage: `url("${stroke}")` }} />;
}
