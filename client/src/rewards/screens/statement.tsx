import { useState } from "preact/hooks";
import { gameName } from "../../games/specs";
import { signed } from "../../text/numbers";
import type { Movement, StatementScreen } from "../types.gen";
import { useLook } from "./looking";
import { momentName } from "./moments";
import { Line, Sheet } from "./parts";
import { Goods } from "./prize";
import { titleOf, words } from "./words";
import "./statement.css";

export function Statement() {
  // Where each page that has been turned to starts, the one shown first.
  const [turned, setTurned] = useState<number[]>([]);
  const [start] = turned;
  return (
    <Page
      key={start}
      start={start}
      onOlder={(before) => setTurned([before, ...turned])}
      onNewer={() => setTurned(turned.slice(1))}
    />
  );
}

interface PageProps {
  start: number | undefined;
  onOlder(before: number): void;
  onNewer(): void;
}

function Page({ start, onOlder, onNewer }: PageProps) {
  const t = words().statement;
  const look = useLook<StatementScreen>(`rewards/statement${start === undefined ? "" : `/${start}`}`);
  return (
    <Sheet name="statement" look={look} tall>
      {({ movements, before }) => (
        <>
          {movements.length === 0 && <p class="vacancy">{t.none}</p>}
          <ul>
            {movements.map((movement) => (
              <Entry {...movement} />
            ))}
          </ul>
          <div class="choices">
            {start !== undefined && (
              <button type="button" class="pill" onClick={onNewer}>
                {t.newer}
              </button>
            )}
            {before !== null && (
              <button type="button" class="pill" onClick={() => onOlder(before)}>
                {t.older}
              </button>
            )}
          </div>
        </>
      )}
    </Sheet>
  );
}

function Entry(movement: Movement) {
  const t = words().statement;
  const { at_ms, reason, amounts, hand } = movement;
  const subject = hand ? gameName(hand.game) : titleOf(movement);
  return (
    <Line plain>
      <div class="grow">
        <b>{(t.reasons as Record<string, string>)[reason] ?? t.other}</b>
        {subject && ` · ${subject}`}
        <p class="note">
          {momentName(at_ms)} {reckoning(movement)}
        </p>
      </div>
      <Goods prize={amounts} spell={signed} />
    </Line>
  );
}

function reckoning({ reason, hand }: Movement): string {
  const t = words().statement;
  if (reason === "stake") return t.staked;
  if (!hand) return "";
  return hand.ending === "played" ? t.settled(signed(hand.net), hand.fee) : t.returned;
}
