/** What the player is asked: the swap, the void suit, and claims. */
import { useEffect } from "preact/hooks";
import { preference } from "../../browser/preference";
import { Swash, Tick } from "../../ink/button";
import { toast } from "../../ink/toast";
import { act } from "../../net/hall";
import { TurnClock } from "../../table/clock";
import { TileFace } from "../mahjong/tile";
import { nameOf, SUITS, suitOf, type Tile } from "../mahjong/tiles";
import { weakestSuit } from "./suggestions";
import type { SichuanView } from "./types.gen";
import { hasWon } from "./view";
import { words } from "./words";
import type { zhCN } from "./zh-CN";
import "./controls.css";

/** Long enough to see the tile that a locked hand lets go of. */
const LET_GO_MS = 700;

const autoWin = preference("sichuan-auto-win", false);
const autoPass = preference("sichuan-auto-pass", false);

interface OpeningProps {
  view: SichuanView;
  deadline: number;
}

export function Swapping({ view, deadline, raised }: OpeningProps & { raised: Tile[] }) {
  const t = words();
  const ready = raised.length === 3;
  return (
    <div class="opening plate">
      <TurnClock deadline={deadline} />
      <p>{t.askSwap(t.swapWays[view.swap_to - 1] ?? "")}</p>
      <Swash
        tone="red"
        preferred
        unlit={!ready}
        label={t.brush.swap}
        onPress={() => (ready ? act(`swap ${raised.join(" ")}`) : toast(t.refusals.three))}
      />
    </div>
  );
}

export function Voiding({ view: { hand }, deadline }: OpeningProps) {
  const t = words();
  const suggested = weakestSuit(hand);
  return (
    <div class="opening plate">
      <TurnClock deadline={deadline} />
      <p>{t.askVoid}</p>
      {SUITS.map((suit) => (
        <Swash
          key={suit}
          tone={suit === suggested ? "red" : "grey"}
          preferred={suit === suggested}
          label={t.brush.lacks[suit]}
          note={
            suit === suggested ? t.suggested : t.holding(hand.filter((tile) => suitOf(tile) === suit).length)
          }
          onPress={() => act(`void ${suit}`)}
        />
      ))}
    </div>
  );
}

/** What the switches, or a locked hand, say without being asked. */
function automatic(view: SichuanView): string | undefined {
  if (view.choices.includes("win")) return autoWin.value ? "win" : undefined;
  if (view.phase === "claims") return autoPass.value ? "pass" : undefined;
  return hasWon(view, view.seat) && view.choices.length === 0 ? `discard ${view.drawn}` : undefined;
}

export function Claims({ view }: { view: SichuanView }) {
  const t = words();
  const said = automatic(view);
  useEffect(() => {
    if (!said) return;
    const timer = setTimeout(() => act(said), view.phase === "claims" ? 0 : LET_GO_MS);
    return () => clearTimeout(timer);
  }, [said]);
  if (said) return null;
  return (
    <div class="controls claims">
      {view.choices.map((choice, at) => {
        const [verb, tile] = choice.split(" ") as [keyof typeof zhCN.brush.verbs, Tile?];
        const label = t.brush.verbs[verb];
        return (
          <button
            key={choice}
            type="button"
            class={`claim brush to-${verb}`}
            data-preferred={at === 0 ? 2 : undefined}
            aria-label={tile ? `${label} ${nameOf(tile)}` : label}
            onClick={() => act(choice)}
          >
            {label}
            {tile && <TileFace tile={tile} />}
          </button>
        );
      })}
    </div>
  );
}

export function Switches() {
  const t = words();
  const flip = (choice: typeof autoWin) => () => {
    choice.value = !choice.value;
  };
  return (
    <div class="switches">
      <Tick label={t.autoWin} on={autoWin.value} onPress={flip(autoWin)} />
      <Tick label={t.autoPass} on={autoPass.value} onPress={flip(autoPass)} />
    </div>
  );
}
