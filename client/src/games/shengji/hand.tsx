import { useMemo } from "preact/hooks";
import { OnBack } from "../../browser/back";
import { noFling } from "../../browser/finger";
import { upright } from "../../browser/stage";
import { onTv } from "../../browser/tv";
import { CardFace, cardName } from "../../ink/card";
import type { Card } from "../cards";
import { words as shedding } from "../shedding/words";
import { useSweep } from "../two-decks/choosing";
import type { Holding, Spot } from "./holding";
import { isTrump, type Order, pointsOf, suitOf } from "./order";
import { words } from "./words";
import "./hand.css";

/** What fits in a row with each card still as wide as a thumb. */
const [UPRIGHT_ROW, WIDE_ROW] = [11, 17];

/** As few rows as will do. Each ends with a suit if that fits, and otherwise they are even. */
function rowsOf(order: Order, spots: Spot[], most: number): Spot[][] {
  const rows = Math.ceil(spots.length / most);
  if (rows <= 1) return [spots];
  const even = Math.ceil(spots.length / rows);
  const suits = spots.map(({ card }) => suitOf(order, card));
  const breaks = [...suits.keys()].filter(
    (at) => at > 0 && suits[at] !== suits[at - 1] && at <= most && spots.length - at <= most * (rows - 1),
  );
  const [end = even] = breaks.sort((a, b) => Math.abs(a - even) - Math.abs(b - even) || a - b);
  return [spots.slice(0, end), ...rowsOf(order, spots.slice(end), most)];
}

interface HandProps {
  holding: Holding;
  order: Order;
  /** Cards to mark as just received. */
  fresh: readonly Card[];
}

export function Hand({ holding, order, fresh }: HandProps) {
  const { spots, chosen } = holding;
  const spotAt = (element: Element | null) =>
    spots.find(({ key }) => key === element?.closest<HTMLElement>("[data-spot]")?.dataset.spot);
  const { swept, start } = useSweep(spotAt, holding);
  const touch = ({ target }: Event, use: (spot: Spot) => void) => {
    const spot = spotAt(target as Element);
    if (spot) use(spot);
  };
  const isFresh = ({ key, card }: Spot) =>
    fresh.filter((one) => one === card).length >= Number(key.slice(-1));
  const lookOf = (spot: Spot) =>
    [swept.includes(spot.key) && "swept", isFresh(spot) && "from-kitty", !holding.mayPlay(spot) && "barred"]
      .filter(Boolean)
      .join(" ");
  return (
    <>
      {onTv && chosen.length > 0 && <OnBack onBack={holding.lower} />}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a key on a button is a click */}
      <fieldset
        class="suited"
        aria-label={shedding().hand}
        {...noFling}
        onPointerDown={(event) => event.button === 0 && event.isPrimary && touch(event, start)}
        // A pointer's tap is a sweep of one card. This is for keys and screen readers.
        onClick={(event) => event.detail === 0 && touch(event, holding.tap)}
      >
        {/* One list with breaks in it, so that a card which changes rows keeps the focus. */}
        {rowsOf(order, spots, upright.value ? UPRIGHT_ROW : WIDE_ROW).flatMap((row, number) => [
          <i key={number} />,
          ...row.map((spot, at) => (
            <Held
              key={spot.key}
              spot={spot}
              trump={isTrump(order, spot.card)}
              look={at === row.length - 1 ? `${lookOf(spot)} whole` : lookOf(spot)}
              raised={chosen.includes(spot)}
              last={spot === spots[spots.length - 1]}
            />
          )),
        ])}
      </fieldset>
    </>
  );
}

interface HeldProps {
  spot: Spot;
  trump: boolean;
  look: string;
  raised: boolean;
  last: boolean;
}

/** A table renders on every move, and a card that has not changed is skipped. */
function Held({ spot: { key, card }, trump, look, raised, last }: HeldProps) {
  const t = words();
  const points = pointsOf(card);
  const name = [cardName(card), trump && t.trump, points && t.points(points)].filter(Boolean).join(" ");
  return useMemo(
    () => (
      <button
        type="button"
        class={`${look}${trump ? " trump" : ""}${points ? " scoring" : ""}`}
        data-card={card}
        data-spot={key}
        data-preferred={last ? 1 : undefined}
        aria-label={name}
        aria-pressed={raised}
      >
        <span>
          <CardFace card={card} />
        </span>
      </button>
    ),
    [name, look, raised, last],
  );
}
