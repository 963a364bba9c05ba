/** The end of a hand as a picture: the verdict, the winner, and gold on its way to their purse. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paced } from "../browser/elder";
import { prefersStill } from "../browser/stillness";
import { whoIs } from "../ink/art/people/names";
import { Gold } from "../ink/gold";
import { Picture } from "../ink/picture";
import { Scenery } from "../ink/scenery";
import { player } from "../net/hall";
import type { TableState } from "../net/table";
import type { Sheet } from "../net/wire.gen";
import { grouped, signed } from "../text/numbers";
import { words } from "../text/words";
import { Festivity } from "./festivity";
import { flyIn } from "./flight";
import { useHonours } from "./honours";
import { resultWords } from "./result-words";
import "./finale.css";

const BRUSH_VERDICTS = { won: "胜", lost: "惜败", drawn: "和" };
const COINS = 16;
const POUR_AFTER_MS = 550;
const POUR_MS = 1300;

interface FinaleProps {
  table: TableState;
  sheet: Sheet;
  /** A hand before this one, whose gold has long been counted. */
  past: boolean;
}

/** The viewer if they won, or else whoever won most. After a draw, the viewer. */
function heroOf({ seat }: TableState, { places, net }: Sheet): number {
  const winners = places.flatMap((place, at) => (place === 1 ? [at] : []));
  if (winners.length === 0 || winners.includes(seat ?? -1)) return seat ?? 0;
  return winners.reduce((best, at) => ((net[at] ?? 0) > (net[best] ?? 0) ? at : best));
}

export function Finale({ table, sheet, past }: FinaleProps) {
  const hero = heroOf(table, sheet);
  const sitter = table.sitters[hero];
  const own = hero === table.seat;
  const verdict = !sheet.places.includes(1) ? "drawn" : own || table.seat === null ? "won" : "lost";
  const net = (sheet.net[table.seat ?? hero] ?? 0) - sheet.fee;
  const pours = !past && !table.match && (sheet.net[hero] ?? 0) > 0;
  return (
    <>
      <Scenery subject="night" />
      <div class="hero">
        <Picture kind="moon" of={["moon"]} />
        <Picture kind="winner" of={["winner", whoIs(sitter?.avatar ?? 0)]} />
        <p class="purse plate">
          <b>{sitter?.name}</b>
          {own && !past && !table.match ? (
            <Counting gain={pours ? Math.max(0, net) : 0} />
          ) : (
            verdict !== "drawn" && <span class="note">{resultWords().winner}</span>
          )}
          {pours && <Pour />}
        </p>
      </div>
      {own && verdict === "won" && !past && <Festivity />}
      <div class={`verdict ${verdict}`}>
        <Picture kind="flourish" of={["flourish", verdict === "won" ? "won" : "lost"]} />
        <Lettering text={BRUSH_VERDICTS[verdict]} label={words().verdicts[verdict]} />
        <div class="takings">
          <b class="gilded">
            {!table.match && <i class="coin" />} {table.match ? words().points(signed(net)) : signed(net)}
          </b>
          {!past && <Honours table={table} />}
        </div>
      </div>
    </>
  );
}

/** Part of the picture, so the same characters in every language. */
function Lettering({ text, label }: { text: string; label: string }) {
  const at = { x: 50 * text.length, y: 84 };
  return (
    <svg class="brush" lang="zh-CN" viewBox={`0 0 ${100 * text.length} 100`} role="img" aria-label={label}>
      <linearGradient id="verdict-leaf" x2="0" y2="1">
        <stop offset="0.2" />
        <stop offset="0.9" />
      </linearGradient>
      <text {...at} dx="2" dy="3" class="under">
        {text}
      </text>
      <text {...at} fill="url(#verdict-leaf)">
        {text}
      </text>
    </svg>
  );
}

function Honours({ table }: { table: TableState }) {
  const { brush } = resultWords();
  const { streak, rank } = useHonours(table);
  return (
    <p role="status">
      {streak > 1 && <span class="seal brush">{brush.streak(streak)}</span>}
      {rank && <span class="seal brush">{`${brush.promoted} ${rank}`}</span>}
    </p>
  );
}

/** The player's gold, which rises as the coins come in. */
function Counting({ gain }: { gain: number }) {
  const [owed, setOwed] = useState(prefersStill() || gain === 0 ? 0 : 1);
  useEffect(() => {
    if (owed === 0) return;
    const timer = setTimeout(
      () => setOwed(Math.max(0, owed - 1 / COINS)),
      paced(owed === 1 ? POUR_AFTER_MS * 2 : POUR_MS / COINS / 2),
    );
    return () => clearTimeout(timer);
  }, [owed]);
  return <Gold>{grouped(Math.max(0, (player.value?.gold ?? 0) - Math.round(gain * owed)))}</Gold>;
}

function Pour() {
  const stream = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const flights = [...(stream.current?.children ?? [])].map((element, coin) => ({
      element,
      spot: () => {
        const source = document.querySelector(".verdict svg")?.getBoundingClientRect();
        const [across, down] = [(coin * 0.618) % 1, (coin * 0.377) % 1];
        return (
          source &&
          new DOMRect(source.left + source.width * across, source.top + source.height * down * 1.4, 0, 0)
        );
      },
      ms: POUR_MS * 0.7,
      delayMs: POUR_AFTER_MS + (coin * POUR_MS) / COINS / 2,
      scale: 2,
    }));
    flyIn(flights);
  }, []);
  return (
    <span class="pour" ref={stream}>
      {Array.from({ length: COINS }, (_, coin) => (
        <i key={coin} class="coin" />
      ))}
    </span>
  );
}
