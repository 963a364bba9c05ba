import { CardBack, Fan } from "../../ink/card";
import { grouped } from "../../text/numbers";
import { sortByRank } from "../cards";
import type { DoudizhuView } from "./types.gen";
import { multiplier } from "./view";
import { factorName, words } from "./words";
import "../shedding/stakes.css";
import "./stakes.css";

/** The bottom cards, the base, and the multiplier with what made it. */
export function Stakes({ view }: { view: DoudizhuView }) {
  const t = words();
  const { total, lines } = multiplier(view);
  return (
    <div class="stakes">
      <div class="stakes-plate plate">
        <figure class="kitty" aria-label={t.kitty}>
          {view.kitty.length > 0 ? (
            <Fan cards={sortByRank(view.kitty)} />
          ) : (
            [0, 1, 2].map((card) => <CardBack key={card} />)
          )}
        </figure>
        {view.wild && (
          <figure class="kitty" aria-label={t.wild}>
            <Fan cards={[`${view.wild}s*`]} />
          </figure>
        )}
        <p class="stakes-figures">
          <span>
            {t.base} <b>{grouped(view.base)}</b>
          </span>
          <span>
            {t.multiplier}{" "}
            <b key={total} class="multiplier">
              ×{grouped(total)}
            </b>
          </span>
        </p>
      </div>
      <p class="stakes-factors">
        <span class="plate note">
          {lines.map(({ code, value }) => `${factorName(code)} ×${value}`).join(" · ")}
        </span>
      </p>
    </div>
  );
}
