import { useEffect } from "preact/hooks";
import { Avatar } from "../../ink/avatar";
import { Swash } from "../../ink/button";
import { Gold } from "../../ink/gold";
import { grouped } from "../../text/numbers";
import { Countdown, useAhead } from "../countdown";
import type { Pack } from "../types.gen";
import { claim } from "./claims";
import { useLook } from "./looking";
import { Line, Sheet } from "./parts";
import { Sharing } from "./sharing";
import { words } from "./words";

const WATCH_MS = 5_000;
const LONGEST_CODE = 40;

/** Whatever was typed or linked, as one part of a path. */
export const packPath = (code: string): string =>
  `rewards/gifts/${encodeURIComponent(code.replace(/[^0-9A-Za-z\uff10-\uff5a]/g, "").slice(0, LONGEST_CODE) || "-")}`;

const useOpen = (pack?: Pack) => useAhead(pack && pack.taken.length < pack.shares ? pack.expires_ms : 0);

export function PackSheet({ code, onClose }: { code: string; onClose(): void }) {
  const { gifts: t, brush } = words();
  const look = useLook<Pack>(packPath(code));
  const open = useOpen(look.body);
  useEffect(() => {
    const timer = open ? setInterval(() => document.hidden || look.again(), WATCH_MS) : undefined;
    return () => clearInterval(timer);
  }, [open]);
  return (
    <Sheet name="gifts" look={look} onClose={onClose}>
      {(pack) => (
        <div class={open ? "halves" : ""}>
          <div>
            <section class="envelope">
              <h3>{t.from(pack.owner)}</h3>
              <p>{t.holds(pack.gold, pack.shares)}</p>
              <PackStatus {...pack} />
              {open && !pack.taken.some(({ mine }) => mine) && (
                <Swash
                  tone="red"
                  preferred
                  label={brush.grab}
                  onPress={() => claim({ t: "TakeShare", code: pack.code })}
                />
              )}
            </section>
            {pack.taken.length === 0 && <p class="note">{t.nobody}</p>}
            <ul class="takers">
              {pack.taken.map(({ name, avatar, gold, mine, luckiest }) => (
                <Line plain>
                  <Avatar figure={avatar} />
                  <span class="grow">
                    {name} {mine && <span class="tag">{t.you}</span>}
                    {luckiest && <span class="tag red">{t.luckiest}</span>}
                  </span>
                  <Gold>{grouped(gold)}</Gold>
                </Line>
              ))}
            </ul>
          </div>
          {open && <Sharing code={pack.code} />}
        </div>
      )}
    </Sheet>
  );
}

export function PackStatus(pack: Pack) {
  const { gifts: t, left } = words();
  const open = useOpen(pack);
  return (
    <p class="note">
      {t.progress(pack.taken.length, pack.shares)} ·{" "}
      {open ? (
        <span class="unbroken">
          {left} <Countdown toMs={pack.expires_ms} />
        </span>
      ) : pack.taken.length < pack.shares ? (
        t.expired
      ) : (
        t.empty
      )}
    </p>
  );
}
