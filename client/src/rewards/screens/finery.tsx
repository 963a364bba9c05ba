/** 装扮: the figures, tables, effects and card backs that the player has, to put on and take off. */
import { toast } from "../../ink/toast";
import { ask } from "../../net/ask";
import { player } from "../../net/hall";
import { Countdown } from "../countdown";
import { BOUGHT_FIGURES } from "../figures";
import { openReward } from "../opened";
import { owned, summary } from "../summary";
import { claim } from "./claims";
import { Icon } from "./icons";
import { Line, Pill } from "./parts";
import { assetName } from "./prize";
import { type Back, isKeepsake, isRental, kindOf } from "./wares";
import { explain, words } from "./words";

/** `rented` has the moment at which each running rental ends. */
export function Finery({ rented }: { rented: Record<string, number> }) {
  const t = words();
  const has = (asset: string) => (isKeepsake(asset) || isRental(asset)) && (owned(asset) || rented[asset]);
  const assets = Object.keys(t.assets).filter(has);
  return (
    <>
      {assets.length === 0 && <p class="vacancy">{t.bag.noFinery}</p>}
      <ul>
        {assets.map((asset) => (
          <Piece key={asset} asset={asset} untilMs={rented[asset]} />
        ))}
      </ul>
      <div class="choices">
        <Pill onPress={() => openReward({ screen: "shop", shelf: "figure" })}>{t.bag.toShop}</Pill>
      </div>
    </>
  );
}

function Piece({ asset, untilMs }: { asset: string; untilMs?: number }) {
  const t = words();
  const worn = isWorn(asset);
  const unstarted = isRental(asset) && owned(asset) > 0;
  const putsOn = !worn || unstarted;
  // A figure comes off only for another.
  const stays = worn && kindOf(asset) === "figure";
  return (
    <Line plain={stays}>
      <Icon of={asset} />
      <div class="grow">
        <b>{assetName(asset)}</b> {worn && <span class="tag">{t.bag.worn}</span>}{" "}
        {untilMs && (
          <span class="unbroken">
            {t.left} <Countdown toMs={untilMs} />
          </span>
        )}
        <p class="note">{unstarted ? t.bag.unstarted(owned(asset)) : t.shop.about[kindOf(asset)]}</p>
      </div>
      {!stays && (
        <Pill red={putsOn} about={assetName(asset)} onPress={() => wear(asset, putsOn)}>
          {putsOn ? t.bag.wear : t.bag.takeOff}
        </Pill>
      )}
    </Line>
  );
}

function isWorn(asset: string): boolean {
  const { card_back, table, effect } = summary.value ?? {};
  const avatar = BOUGHT_FIGURES[asset];
  return avatar
    ? avatar === player.value?.avatar
    : [card_back, `table_${table}`, `effect_${effect}`].includes(asset);
}

async function wear(asset: string, on: boolean): Promise<unknown> {
  if (isRental(asset)) return claim({ t: "WearRental", rental: asset, on });
  const avatar = BOUGHT_FIGURES[asset];
  if (!avatar) return claim({ t: "WearBack", back: on ? (asset as Back) : null });
  const { denial } = await ask("avatar", { avatar });
  if (denial) return toast(explain(denial));
  player.value &&= { ...player.value, avatar };
}
