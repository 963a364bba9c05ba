import { grouped } from "../../text/numbers";
import { words as shedding } from "../shedding/words";
import type { Options, PaodekuaiView } from "./types.gen";
import { nextHasOne } from "./view";
import { words } from "./words";
import "../shedding/stakes.css";
import "./stakes.css";

/** The base, the options in force, and 报单 while it binds the player. */
export function Stakes({ view }: { view: PaodekuaiView }) {
  const t = words();
  const inForce = (Object.keys(t.options) as (keyof Options)[]).filter((option) => view.options[option]);
  return (
    <div class="stakes">
      <p class="stakes-plate plate stakes-terms">
        {shedding().base} <b>{grouped(view.base)}</b>
        {inForce.map((option) => ` · ${t.options[option]}`)}
      </p>
      <p class="stakes-alarm" role="status">
        {nextHasOne(view) && !view.counts.includes(0) && <span class="tag red">{t.nextHasOne}</span>}
      </p>
    </div>
  );
}
