import { clockOf, inTrust, type TableState } from "../../net/table";
import { TurnClock } from "../../table/clock";
import type { Card } from "../cards";
import { Gilded, Pile } from "../two-decks/pile";
import { arranged, isTrump } from "./order";
import { kindOf, leadOf, RUFF, strengthOf, winning } from "./trick";
import type { ShengjiView } from "./types.gen";
import { orderOf, trickAt } from "./view";
import { words } from "./words";

interface CardsProps {
  view: ShengjiView;
  cards: readonly Card[];
}

/** As the table shows cards: in the order of a hand, with the trumps gilded. */
function shown({ view, cards }: CardsProps) {
  const order = orderOf(view);
  return { cards: arranged(order, cards), gilds: (card: Card) => isTrump(order, card) };
}

export const Spread = (props: CardsProps) => <Gilded {...shown(props)} />;

interface ShareProps {
  view: ShengjiView;
  /** Of the trick. */
  number: number;
  seat: number;
  /** The seat that the cards fly in from. */
  from?: number;
}

/** A seat's share of a trick, and any throw of its that failed. */
export function Share({ view, number, seat, from }: ShareProps) {
  const { brush, misthrown } = words();
  const [order, trick] = [orderOf(view), trickAt(view, number)];
  const at = trick.findIndex((played) => played.seat === seat);
  const cards = trick[at]?.cards;
  if (!cards) return null;
  const kind = at === 0 && kindOf(order, cards);
  const isBest = trick.length > 1 && at === winning(order, trick);
  const isRuff = strengthOf(leadOf(order, trick[0]?.cards ?? []), cards) >= RUFF;
  const led = kind === "tractor" || kind === "throw" ? brush.kinds[kind] : undefined;
  const failed = at === 0 && view.misthrows.find((thrown) => thrown.trick === number);
  return (
    <div class="trick-share">
      <Pile
        key={number}
        {...shown({ view, cards })}
        name={isBest ? (isRuff ? brush.ruff : brush.best) : led}
        from={from}
      />
      {failed && (
        <div class="misthrown">
          <span class="tag red">{misthrown}</span>
          <Spread view={view} cards={failed.cards} />
        </div>
      )}
    </div>
  );
}

/** What lies on the table before a seat: its clock, and its bid or its share of the latest trick. */
export function Before({ table, view, seat }: { table: TableState; view: ShengjiView; seat: number }) {
  const { brush } = words();
  const isOwn = seat === table.seat && !inTrust(table);
  const clock = clockOf(table, seat);
  const from = table.events.length > 0 || table.unanswered ? seat : undefined;
  // The player's buttons are in this place.
  if (isOwn && clock && view.trump !== null) return null;
  const bid = view.bids[view.bids.length - 1];
  const turned = view.turned && seat === view.dealer ? [view.turned] : undefined;
  const cards = bid?.seat === seat ? bid.cards : turned;
  return (
    <div class={view.trump === null ? "laid-out bidding" : "laid-out"}>
      {view.plays.length > 0 ? (
        <Share view={view} number={Math.ceil(view.plays.length / 4) - 1} seat={seat} from={from} />
      ) : (
        cards && (
          <Pile
            key={cards.join()}
            {...shown({ view, cards })}
            name={turned ? brush.turned : brush.bid}
            from={from}
          />
        )
      )}
      {clock && !isOwn && <TurnClock deadline={clock.deadline} />}
    </div>
  );
}
