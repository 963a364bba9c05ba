import { OnBack } from "../../browser/back";
import { noFling } from "../../browser/finger";
import { mostPreferred, reachableButtons } from "../../browser/focus";
import { useShortcuts } from "../../browser/shortcuts";
import { upright } from "../../browser/stage";
import { onTv } from "../../browser/tv";
import { cardName } from "../../ink/card";
import { toast } from "../../ink/toast";
import type { Card } from "../cards";
import { words as shedding } from "../shedding/words";
import { useSweep } from "../two-decks/choosing";
import { FlushFinder } from "./flush-finder";
import type { Holding } from "./holding";
import { readings, wildOf } from "./plays";
import { cardsIn, type Spot, type Stack } from "./stacks";
import { Tile } from "./tile";
import { words } from "./words";
import "./hand.css";

/** What fits across an upright phone with each stack still as wide as a thumb. */
const UPRIGHT_ROW = 8;

interface HandProps {
  holding: Holding;
  level: string;
  /** Cards to mark as just received. */
  fresh: Card[];
}

export function Hand({ holding, level, fresh }: HandProps) {
  const t = words();
  const { stacks } = holding;
  const spots = stacks.flatMap((stack) => stack.spots);
  const spotAt = (element: Element | null) =>
    spots.find(({ key }) => key === element?.closest<HTMLElement>("[data-spot]")?.dataset.spot);
  const { swept, start } = useSweep(spotAt, holding);
  const group = () =>
    holding.cards.length > 1 || holding.isGroupChosen ? holding.group() : toast(t.chooseToGroup);
  useShortcuts({ s: holding.arrange, g: group });
  const half = Math.ceil(stacks.length / 2);
  const rows =
    upright.value && stacks.length > UPRIGHT_ROW ? [stacks.slice(0, half), stacks.slice(half)] : [stacks];
  const draw = (stack: Stack) => {
    const kind = stack.grouped && readings(cardsIn(stack.spots), level)[0]?.kind;
    return (
      <div
        key={stack.spots[0]?.key}
        class={`stack${stack.spots.length > 4 ? " deep" : ""}${stack.grouped ? " grouped" : ""}`}
      >
        {stack.spots.map((spot) => (
          <button
            key={spot.key}
            type="button"
            class={`${swept.includes(spot.key) ? "swept" : ""} ${fresh.includes(spot.card) && spot.key.endsWith("1") ? "fresh" : ""}`}
            data-card={spot.card}
            data-spot={spot.key}
            data-preferred={spot === stacks[stacks.length - 1]?.spots[0] ? 1 : undefined}
            aria-label={cardName(spot.card) + (spot.card === wildOf(level) ? ` ${t.wild}` : "")}
            aria-pressed={holding.isChosen(spot)}
          >
            <Tile card={spot.card} level={level} />
          </button>
        ))}
        {stack.grouped && <span class="stack-name">{kind ? t.short[kind] : t.short.group}</span>}
      </div>
    );
  };
  const withSpot = ({ target }: Event, use: (spot: Spot) => void) => {
    const spot = spotAt(target as Element);
    if (spot) use(spot);
  };
  return (
    <>
      {onTv && holding.cards.length > 0 && <OnBack onBack={holding.lower} />}
      <fieldset
        class={rows.length > 1 ? "stacks two-rows" : "stacks"}
        aria-label={shedding().hand}
        {...noFling}
        onPointerDown={(event) => event.button === 0 && event.isPrimary && withSpot(event, start)}
        // A pointer's tap is a sweep of one card. This is for keys and screen readers.
        onClick={(event) => event.detail === 0 && withSpot(event, holding.tap)}
        onKeyDown={steer}
      >
        {rows.map((row, number) => (
          <div key={number} class="stack-row">
            {row.map(draw)}
          </div>
        ))}
      </fieldset>
      <div class="hand-tools" hidden={spots.length < 2}>
        <FlushFinder holding={holding} />
        <button type="button" class="brush" aria-keyshortcuts="G" onClick={group}>
          {holding.isGroupChosen ? t.brush.ungroup : t.brush.group}
        </button>
        <button type="button" class="brush" aria-keyshortcuts="S" onClick={holding.arrange}>
          {holding.isArranged ? t.brush.restore : shedding().brush.sort}
        </button>
      </div>
    </>
  );
}

/** Left and right go from the top of one stack to the next, so that the turn's main button is one press up. */
function steer(event: KeyboardEvent): void {
  const card = event.target as HTMLElement;
  const stacks = [...(event.currentTarget as Element).querySelectorAll(".stack")];
  const step = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" ? 1 : 0;
  const beside =
    stacks[(stacks.indexOf(card.parentElement as Element) + step + stacks.length) % stacks.length];
  const above = () =>
    card.previousElementSibling ??
    mostPreferred(reachableButtons().filter((button) => button.closest(".controls, .hand-tools")));
  const next = step ? beside?.firstElementChild : event.key === "ArrowUp" && above();
  if (!next || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  (next as HTMLElement).focus();
}
