import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/registry";
import { gameName, SPECS } from "../../games/specs";
import { Countdown, useAhead } from "../countdown";
import { openReward } from "../opened";
import { owned, summary } from "../summary";
import { THROWABLES } from "../things";
import { claim } from "./claims";
import { Finery } from "./finery";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Line, Pill, Sheet, Tabs } from "./parts";
import { assetName } from "./prize";
import { Renaming } from "./renaming";
import { words } from "./words";

const countedGames = () => SPECS.filter(({ id }) => gameOf(id)?.hasCounter).map(({ id }) => gameName(id));

const TABS = ["items", "finery"] as const;

export function Bag() {
  const t = words().bag;
  const look = useScreen("bag");
  const [renaming, setRenaming] = useState(false);
  const [tab, setTab] = useState<(typeof TABS)[number]>("items");
  return (
    <>
      <Sheet name="bag" look={look} tall>
        {({ numbers, counter_minutes, double_minutes, longest_name, rented }) => {
          const use = (item: "counter" | "double") => () =>
            claim({ t: "UseItem", item, number: numbers[item] ?? 0 });
          const items = (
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
              {THROWABLES.filter(owned).map((thing) => (
                <Line key={thing} plain>
                  <Icon of={thing} />
                  <div class="grow">
                    <b>{assetName(thing)}</b> ×{owned(thing)}
                    <p class="note">{words().shop.about.throw}</p>
                  </div>
                </Line>
              ))}
            </ul>
          );
          return (
            <>
              <Tabs tabs={TABS.map((id) => ({ id, label: t[id] }))} chosen={tab} onChoose={setTab} />
              {tab === "items" ? items : <Finery rented={rented} />}
            </>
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
