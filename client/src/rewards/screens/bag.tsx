import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/registry";
import { gameName, SPECS } from "../../games/specs";
import { Countdown, useAhead } from "../countdown";
import { openReward } from "../opened";
import { owned, summary } from "../summary";
import { claim } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Line, Pill, Sheet } from "./parts";
import { assetName } from "./prize";
import { Renaming } from "./renaming";
import { words } from "./words";

const countedGames = () => SPECS.filter(({ id }) => gameOf(id)?.hasCounter).map(({ id }) => gameName(id));

const BACKS = ["back_crane", "back_plum", "back_dragon"] as const;

export function Bag() {
  const t = words().bag;
  const look = useScreen("bag");
  const [renaming, setRenaming] = useState(false);
  const worn = summary.value?.card_back;
  return (
    <>
      <Sheet name="bag" look={look} tall>
        {({ numbers, counter_minutes, double_minutes, longest_name }) => {
          const use = (item: "counter" | "double") => () =>
            claim({ t: "UseItem", item, number: numbers[item] ?? 0 });
          return (
            <ul>
              <Item
                asset="counter"
                about={t.counter(countedGames(), counter_minutes)}
                verb={t.use}
                onUse={use("counter")}
              >
                <Running untilMs={summary.value?.counter_until_ms ?? 0} />
              </Item>
              <Item asset="double" about={t.double(double_minutes)} verb={t.use} onUse={use("double")}>
                <Running untilMs={summary.value?.doubled_until_ms ?? 0} />
              </Item>
              <Item asset="dew" about={t.dew} verb={t.toTree} onUse={() => openReward({ screen: "tree" })} />
              <Item
                asset="mend"
                about={t.mend}
                verb={t.toCheckin}
                onUse={() => openReward({ screen: "checkin" })}
              />
              <Item
                asset="rename"
                about={t.rename(longest_name)}
                verb={t.use}
                onUse={() => setRenaming(true)}
              />
              {BACKS.map((back) => (
                <Item
                  key={back}
                  asset={back}
                  about={t.back}
                  verb={back === worn ? t.takeOff : t.wear}
                  onUse={() => claim({ t: "WearBack", back: back === worn ? null : back })}
                >
                  {back === worn && <span class="tag">{t.worn}</span>}
                </Item>
              ))}
            </ul>
          );
        }}
      </Sheet>
      {renaming && look.body && <Renaming bag={look.body} onClose={() => setRenaming(false)} />}
    </>
  );
}

interface ItemProps {
  asset: string;
  about: string;
  verb: string;
  onUse(): unknown;
  /** Its state. */
  children?: ComponentChildren;
}

function Item({ asset, about, verb, onUse, children }: ItemProps) {
  const count = owned(asset);
  return (
    <Line>
      <Icon of={asset} />
      <div class="grow">
        <b>{assetName(asset)}</b> ×{count} {children}
        <p class="note">{about}</p>
      </div>
      <Pill
        red={count > 0}
        about={assetName(asset)}
        onPress={count ? onUse : () => openReward({ screen: "shop" })}
      >
        {count ? verb : words().bag.toShop}
      </Pill>
    </Line>
  );
}

function Running({ untilMs }: { untilMs: number }) {
  if (!useAhead(untilMs)) return null;
  return (
    <span class="tag">
      {words().bag.running} <Countdown toMs={untilMs} />
    </span>
  );
}
