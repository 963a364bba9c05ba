import { onTv } from "../../browser/tv";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { Counter } from "../../rewards/counter";
import { Cues } from "../../table/cues";
import { KeyLegend } from "../../table/keys";
import { Seat } from "../../table/seat";
import { Tips } from "../../table/tips";
import { useLiveView } from "../shedding/live";
import { CardsLeft } from "../shedding/pile";
import { Cloth, Place } from "../shedding/places";
import { words as shedding } from "../shedding/words";
import { LEVELS, rankName } from "../two-decks/cards";
import { PartnerTag, Stakes } from "../two-decks/stakes";
import { GiftControls, PlayControls } from "./controls";
import { Hand } from "./hand";
import { useHolding } from "./holding";
import { Before, highToLow } from "./laid";
import { Result } from "./result";
import { script } from "./script";
import type { GameEvent, GuandanView } from "./types.gen";
import { advance, cardsOf, dueAt, foresee, heir, showing } from "./view";
import { words } from "./words";
import "../two-decks/table.css";
import "./table.css";

export function Table({ table }: { table: TableState<GuandanView, GameEvent> }) {
  const view = useLiveView(table, advance, foresee);
  return (
    <>
      <div class="guandan partnered">{view && <Dealt table={table} view={view} />}</div>
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} />}
      <Cues table={table} script={script} />
    </>
  );
}

function Dealt({ table, view }: { table: TableState; view: GuandanView }) {
  const t = words();
  const holding = useHolding(view);
  const clock = inTrust(table) ? undefined : clockOf(table, table.seat);
  const due = dueAt(view, view.gifts.length);
  const shown = showing(view);
  const turn = clock && { view, holding, deadline: clock.deadline };
  const hasPlayed = view.plays.some(({ seat }) => seat === view.seat);
  const received = view.gifts.flatMap(({ to, card }) => (to === view.seat && !hasPlayed ? [card] : []));
  const deck = highToLow([...`${LEVELS}BR`], view.level).map(
    (rank) => [rank, LEVELS.includes(rank) ? 8 : 2] as const,
  );
  const seen = { ...view, plays: view.plays.map((laid) => ({ seat: laid.seat, cards: cardsOf(laid) })) };
  return (
    <Cloth onTap={holding.lower}>
      <Stakes view={view} />
      <Counter deck={deck} view={seen} />
      {view.counts.map((count, seat) => {
        const place = t.brush.places[view.out.indexOf(seat)];
        const sitter = (
          <>
            <Seat
              table={table}
              seat={seat}
              role={place ? { name: place, leading: view.out[0] === seat } : undefined}
            >
              <PartnerTag table={table} seat={seat} />
              {heir(view) === seat && <span class="tag red">{t.brush.heir}</span>}
            </Seat>
            {seat !== table.seat && <CardsLeft count={count} />}
          </>
        );
        return (
          <Place key={seat} table={table} seat={seat} sitter={sitter}>
            <Before table={table} view={view} seat={seat} last={shown[seat]} />
          </Place>
        );
      })}
      {turn &&
        (due ? (
          <GiftControls key={clock.prompt} {...turn} due={due} />
        ) : (
          <PlayControls key={clock.prompt} {...turn} />
        ))}
      {table.seat !== null && <Hand holding={holding} level={view.level} fresh={received} />}
      {table.seat !== null && <Advice table={table} view={view} onTurn={clock !== undefined} />}
    </Cloth>
  );
}

/** What is owed, the first hand's tips, and the shortcuts. */
function Advice({ table, view, onTurn }: { table: TableState; view: GuandanView; onTurn: boolean }) {
  const { tips, owed, brush } = words();
  const { play, hint, pass, sort } = shedding().brush;
  const due = dueAt(view, view.gifts.length);
  const taken = view.plays.filter(({ seat }) => seat === view.seat).length;
  const waiting = [tips.goal, tips.wild(rankName(view.level)), tips.arrange];
  const tip = (onTurn ? [onTv ? tips.remote : tips.choose] : waiting)[taken];
  return (
    <>
      {due ? onTurn && <p class="tips owed">{owed[due]}</p> : <Tips table={table} tip={tip} over="hand" />}
      <KeyLegend
        keys={[
          ["Space", play],
          ["H", hint],
          ["P", pass],
          ["S", sort],
          ["G", brush.group],
          ["F", brush.findFlush],
        ]}
      />
    </>
  );
}
