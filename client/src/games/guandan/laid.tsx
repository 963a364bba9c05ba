import { useMemo } from "preact/hooks";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { TurnClock } from "../../table/clock";
import type { Card } from "../cards";
import { Saying } from "../shedding/pile";
import { words as shedding } from "../shedding/words";
import { Gilded, Pile } from "../two-decks/pile";
import { power, readings, wildOf } from "./plays";
import type { GuandanView, Laid } from "./types.gen";
import { cardsOf, dueAt, heir } from "./view";
import { words } from "./words";

export const highToLow = (cards: readonly Card[], level: string): Card[] =>
  [...cards].sort((a, b) => power(b.charAt(0), level) - power(a.charAt(0), level));

/** Cards in the order given, with the wild ones gilded. */
export function Spread({ cards, level }: { cards: readonly Card[]; level: string }) {
  return <Gilded cards={cards} gilds={(card) => card === wildOf(level)} />;
}

interface BeforeProps {
  table: TableState;
  view: GuandanView;
  seat: number;
  last: Laid | undefined;
}

/** What lies on the table before a seat: its clock, its tribute, or its last turn in this trick. */
export function Before({ table, view, seat, last }: BeforeProps) {
  const t = words();
  const { level } = view;
  const isWild = (card: Card) => card === wildOf(level);
  const clock = clockOf(table, seat);
  const from = table.events.length > 0 || table.unanswered ? seat : undefined;
  const made = useMemo(
    () =>
      last && readings(cardsOf(last), level).find(({ kind, top }) => kind === last.kind && top === last.top),
    [last],
  );
  // The player's buttons are in this place.
  if (seat === table.seat && clock && !inTrust(table)) return null;
  if (clock) return <TurnClock deadline={clock.deadline} />;
  if (view.plays.length === 0) {
    const number = view.gifts.findIndex((gift) => gift.seat === seat);
    const [gift, due] = [view.gifts[number], dueAt(view, number)];
    if (gift && due) return <Pile cards={[gift.card]} gilds={isWild} name={t.brush[due]} from={from} />;
    const jokers = view.resisters.length === 1 ? ["R", "R"] : ["R"];
    return view.resisters.includes(seat) ? (
      <Pile cards={jokers} gilds={isWild} name={t.brush.resist} />
    ) : null;
  }
  if (!last) return heir(view) === seat ? <Saying bold text={t.brush.heir} /> : null;
  if (!made) return <Saying text={shedding().brush.pass} />;
  const name = made.size > 2 ? t.brush.plays[made.kind] : undefined;
  return <Pile key={view.plays.indexOf(last)} cards={made.cards} gilds={isWild} name={name} from={from} />;
}
