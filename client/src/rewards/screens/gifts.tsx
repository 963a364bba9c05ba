import { useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { Countdown } from "../countdown";
import type { Opened } from "../opened";
import { claim } from "./claims";
import { CodePad } from "./code-pad";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { PackSheet, PackStatus } from "./pack";
import { Line, Pill, Sheet } from "./parts";
import { words } from "./words";
import "./gifts.css";

export function Gifts({ code: linked }: Opened) {
  const [code, setCode] = useState(linked ?? null);
  const [typing, setTyping] = useState(false);
  const show = (found: string) => {
    setTyping(false);
    setCode(found);
  };
  if (code) return <PackSheet code={code} onClose={() => setCode(null)} />;
  if (typing) return <CodePad onFound={show} onClose={() => setTyping(false)} />;
  return <Packs onShow={show} onType={() => setTyping(true)} />;
}

function Packs({ onShow, onType }: { onShow(code: string): void; onType(): void }) {
  const { gifts: t, brush } = words();
  const take = async (drop_ms: number) => {
    const outcome = await claim({ t: "TakePack", drop_ms });
    if (outcome?.code) onShow(outcome.code);
  };
  return (
    <Sheet name="gifts" look={useScreen("gifts")}>
      {({ drop_ms, next_drop_ms, gold, shares, packs }) => (
        <div class="halves">
          <section class="plate pictured dropped">
            <Icon of="pack" />
            <h3>
              {drop_ms === null ? `${t.next} ` : t.dropped}
              {drop_ms === null && <Countdown toMs={next_drop_ms} />}
            </h3>
            <p class="note">{t.holds(gold, shares)}</p>
            {drop_ms !== null && (
              <Swash tone="red" preferred label={brush.take} onPress={() => take(drop_ms)} />
            )}
          </section>
          <ul>
            <Line>
              <span class="grow note">{t.enterNote}</span>
              <Pill onPress={onType}>{t.enter}</Pill>
            </Line>
            {packs.map((pack) => (
              <Line key={pack.code}>
                <Icon of="pack" />
                <div class="grow">
                  <b>{t.from(pack.owner)}</b>
                  <PackStatus {...pack} />
                </div>
                <Pill about={t.from(pack.owner)} onPress={() => onShow(pack.code)}>
                  {t.view}
                </Pill>
              </Line>
            ))}
          </ul>
        </div>
      )}
    </Sheet>
  );
}
