import { Swash } from "../../ink/button";
import { claim, singly } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Meter, Sheet } from "./parts";
import { Goods } from "./prize";
import { words } from "./words";
import "./chest.css";

export function Chest() {
  const { chest: t, brush } = words();
  return (
    <Sheet name="chest" look={useScreen("chest")}>
      {({ number, ready, hands, hands_needed, earned_today, per_day, prize }) => (
        <div class="halves">
          <div class={ready ? "plate pictured chest ready" : "plate pictured chest"}>
            <Icon of="chest" />
            <p>
              <Goods prize={prize} />
            </p>
          </div>
          <div>
            <h3>{t.rule(hands_needed)}</h3>
            <Meter done={hands} goal={hands_needed} />
            <p>{earned_today < per_day ? t.more(hands_needed - hands) : t.full}</p>
            <p class="note">{t.today(earned_today, per_day)}</p>
            <div class="choices">
              <Swash
                tone="red"
                preferred
                unlit={!ready}
                label={brush.open}
                note={t.ready(ready)}
                onPress={singly(() => claim({ t: "OpenChest", number }))}
              />
            </div>
          </div>
        </div>
      )}
    </Sheet>
  );
}
