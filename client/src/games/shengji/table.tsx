import { onTv } from "../../browser/tv";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { Cues } from "../../table/cues";
import { KeyLegend } from "../../table/keys";
import { Seat } from "../../table/seat";
import { Tips } from "../../table/tips";
import { useLiveView } from "../shedding/live";
import { Cloth, Place } from "../shedding/places";
import { words as shedding } from "../shedding/words";
import { rankName } from "../two-decks/cards";
import { PartnerTag, Stakes } from "../two-decks/stakes";
import { BidControls, BuryControls, PlayControls } from "./controls";
import { Hand } from "./hand";
import { useHolding } from "./holding";
import { Before } from "./laid";
import { LookingBack } from "./looking-back";
import { Result, roleOf } from "./result";
import { ScoreBar } from "./score-bar";
import { script } from "./script";
import { TrumpSign } from "./trump-sign";
import type { ShengjiView } from "./types.gen";
import { advance, attacks, DEALT_EACH, foresee, type Happening, isBurying, openTrick, orderOf } from "./view";
import { words } from "./words";
import "../two-decks/table.css";
import "./table.css";

export function Table({ table }: { table: TableState<ShengjiView, Happening> }) {
  const view = useLiveView(table, advance, foresee);
  return (
    <>
      <div class="shengji partnered">{view && <Dealt table={table} view={view} />}</div>
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} />}
      <Cues table={table} script={script} />
    </>
  );
}

function Dealt({ table, view }: { table: TableState; view: ShengjiView }) {
  const t = words();
  const isPlaying = table.seat !== null && !inTrust(table) && !table.sheet;
  const clock = isPlaying ? clockOf(table, table.seat) : undefined;
  const holding = useHolding(view, clock !== undefined);
  const order = orderOf(view);
  const isBidding = view.trump === null;
  const isDealing = view.dealt < DEALT_EACH;
  // 陪练 has no clock to deal by, and stops to ask instead.
  const mayCutIn = isPlaying && isDealing && table.match !== "practice";
  const Turn = isBurying(view) ? BuryControls : PlayControls;
  const news = isDealing ? t.dealing(view.dealt) : isBidding ? t.lastCall : isBurying(view) && t.burying;
  return (
    <Cloth onTap={holding.lower}>
      <Stakes view={view}>
        <span class="trump-named">
          {isBidding && view.bids.length === 0 ? t.noBid : <TrumpSign trump={order.trump} />}
        </span>
      </Stakes>
      {news ? <p class="score-bar news">{news}</p> : <ScoreBar view={view} />}
      {view.counts.map((_, seat) => {
        const sitter = (
          <Seat table={table} seat={seat} role={roleOf(view, seat)}>
            <PartnerTag table={table} seat={seat} />
          </Seat>
        );
        return (
          <Place key={seat} table={table} seat={seat} sitter={sitter}>
            <Before table={table} view={view} seat={seat} />
          </Place>
        );
      })}
      {isBidding
        ? (clock || mayCutIn) && <BidControls view={view} deadline={clock?.deadline} />
        : clock && <Turn key={clock.prompt} view={view} holding={holding} deadline={clock.deadline} />}
      {table.seat !== null && (
        <Hand holding={holding} order={order} fresh={isBurying(view) ? view.kitty : []} />
      )}
      <LookingBack table={table} view={view} />
      {table.seat !== null && <Advice table={table} view={view} onTurn={clock !== undefined} />}
    </Cloth>
  );
}

/** The first hand's tips, and the shortcuts. */
function Advice({ table, view, onTurn }: { table: TableState; view: ShengjiView; onTurn: boolean }) {
  const { tips, brush } = words();
  const { play, hint } = shedding().brush;
  const goal = attacks(view, view.seat ?? 0) ? tips.attack : tips.defend;
  const inPlay = onTurn
    ? [
        onTv ? shedding().tips.remote : shedding().tips.choose,
        openTrick(view).length > 0 ? tips.follow : tips.marks,
      ]
    : [goal, tips.feed];
  const beforePlay = view.trump === null ? tips.bid(rankName(view.level)) : onTurn ? tips.bury : tips.marks;
  const tip = view.trump === null || isBurying(view) ? beforePlay : inPlay[view.tricks.length];
  return (
    <>
      <Tips table={table} tip={tip} over="hand" />
      <KeyLegend
        keys={
          view.trump === null
            ? [
                ["1–5", brush.bid],
                ["P", brush.pass],
              ]
            : [
                ["Space", play],
                ["H", hint],
                ["L", brush.lastTrick],
              ]
        }
      />
    </>
  );
}
