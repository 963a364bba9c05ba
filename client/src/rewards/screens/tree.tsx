import { Swash } from "../../ink/button";
import { Countdown, useAhead } from "../countdown";
import { PaintedTree } from "../painted-tree";
import { owned } from "../summary";
import type { Drop, TreeScreen } from "../types.gen";
import { claim, singly } from "./claims";
import { useScreen } from "./looking";
import { Meter, Pill, Sheet } from "./parts";
import { Goods } from "./prize";
import { words } from "./words";
import "./tree.css";

const MOST_DEW_AT_ONCE = 1000;

export function Tree() {
  return (
    <Sheet name="tree" look={useScreen("tree")}>
      {(tree) => <Garden {...tree} />}
    </Sheet>
  );
}

function Garden({ watered, stage, stages, minutes_per_dew, ripe_ms, number, drops }: TreeScreen) {
  const { tree: t, brush, assets } = words();
  const ripe = !useAhead(ripe_ms);
  const [reached, next] = [stages[stage]?.dew ?? 0, stages[stage + 1]?.dew];
  const plenty = Math.min(owned("dew"), (next ?? 0) - watered, MOST_DEW_AT_ONCE);
  const water = (dew: number) => claim({ t: "WaterTree", watered, dew });
  return (
    <div class="garden">
      <figure>
        <PaintedTree stage={stage} ripe={ripe} watered={watered} shaken={number} />
        <figcaption class="tag">
          {t.level(stage + 1)} {t.stages[stage]}
        </figcaption>
      </figure>
      <div class="tending">
        <h3>
          {ripe ? t.ripe : `${t.ripensIn} `}
          {!ripe && <Countdown toMs={ripe_ms} />}
        </h3>
        <Swash
          tone="red"
          preferred={ripe}
          unlit={!ripe}
          label={brush.shake}
          onPress={singly(() => claim({ t: "ShakeTree", number }))}
        />
        <div>
          <Meter done={watered - reached} goal={(next ?? reached) - reached || 1} />
          <p>{next === undefined ? t.grown : t.toGrow(next - watered)}</p>
        </div>
        <div class="watering">
          <Swash
            preferred={!ripe}
            unlit={!owned("dew")}
            label={brush.water}
            note={`${assets.dew} ${owned("dew")}`}
            onPress={singly(() => water(1))}
          />
          {plenty > 1 && <Pill onPress={() => water(plenty)}>{t.waterMany(plenty)}</Pill>}
        </div>
        <p class="note">{t.hastens(minutes_per_dew)}</p>
      </div>
      <Odds drops={drops} />
    </div>
  );
}

function Odds({ drops }: { drops: Drop[] }) {
  const total = drops.reduce((sum, { weight }) => sum + weight, 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a remote scrolls to it by the focus
    <section class="panel odds" tabIndex={0}>
      <h3>{words().tree.odds}</h3>
      <ul>
        {drops.map(({ weight, prize }) => (
          <li>
            <Goods prize={prize} /> {Number(((100 * weight) / total).toPrecision(3))}%
          </li>
        ))}
      </ul>
    </section>
  );
}
