import { Swash } from "../../ink/button";
import { join } from "../../net/hall";
import { clockOf, inTrust, type TableState } from "../../net/table";
import { TurnClock } from "../../table/clock";
import { Cues } from "../../table/cues";
import { placeOf } from "../../table/seat";
import { Tips } from "../../table/tips";
import { signed } from "../../text/numbers";
import { words as hallWords } from "../../text/words";
import { Compass, River, SIDES } from "../mahjong/felt";
import { Rack } from "../mahjong/rack";
import { Tiles } from "../mahjong/tile";
import { useLiveView } from "../shedding/live";
import { Claims, Swapping, Switches, Voiding } from "./controls";
import { useHolding } from "./holding";
import { Result } from "./result";
import { script } from "./script";
import { Side } from "./side";
import type { GameEvent, SichuanView } from "./types.gen";
import type { Wait } from "./value";
import { advance, foresee, hasWon, netOf, WALL } from "./view";
import { words } from "./words";
import "./table.css";

type State = TableState<SichuanView, GameEvent>;

export function Table({ table }: { table: State }) {
  const view = useLiveView(table, advance, foresee);
  return (
    <>
      <div class="sichuan">{view && <Dealt table={table} view={view} />}</div>
      {table.sheet && <Result table={table} sheet={table.sheet} view={view} />}
      <Cues table={table} script={script} />
    </>
  );
}

/** In 血战到底 a winner takes no more part. */
const isOut = (view: SichuanView) => view.options.mode !== "river" && hasWon(view, view.seat);

export function leaveWarning({ view, events, match }: State): string | undefined {
  return view && !match && isOut(events.reduce(advance, view)) ? words().leavePaid : undefined;
}

function Dealt({ table, view }: { table: State; view: SichuanView }) {
  const t = words();
  const asked = inTrust(table) ? undefined : clockOf(table, table.seat);
  const holding = useHolding(view, asked !== undefined);
  const isOpening = view.phase === "swap" || view.phase === "void";
  const marked = isOpening ? undefined : holding.raised[0];
  const clock = asked ?? table.clocks.find((one) => clockOf(table, one.seat));
  const latest = view.discards[view.discards.length - 1];
  const isPlaying = table.seat !== null && view.phase !== "over" && !isOut(view);
  return (
    <>
      <p class="wall plate">
        {t.modes[view.options.mode ?? "battle"]} <b>{t.wall(WALL - view.draws.length)}</b>
      </p>
      <div class="felt">
        {view.counts.map((_, seat) => (
          <River
            key={seat}
            seat={seat}
            side={SIDES[placeOf(table, seat)] ?? ""}
            tiles={lyingBefore(view, seat)}
            marked={marked}
            latest={latest?.[0] === seat && !latest[3] && !view.revealed}
          />
        ))}
        {!(asked && isOpening) && (
          <Compass
            east={placeOf(table, view.dealer)}
            turn={isOpening ? undefined : placeOf(table, view.turn)}
          >
            {clock && <TurnClock deadline={clock.deadline} />}
          </Compass>
        )}
      </div>
      {view.counts.map((_, seat) => (
        <Side key={seat} table={table} view={view} seat={seat} marked={marked} />
      ))}
      {table.seat !== null && (
        <Rack tiles={holding.tiles} label={t.hand} onTap={holding.tap} onDrag={holding.drag} />
      )}
      {asked && view.phase === "swap" && (
        <Swapping view={view} deadline={asked.deadline} raised={holding.raised} />
      )}
      {asked && view.phase === "void" && <Voiding view={view} deadline={asked.deadline} />}
      {asked && !isOpening && <Claims key={asked.prompt} view={view} />}
      {isPlaying && <Switches />}
      {isPlaying &&
        (holding.waits.length > 0 ? (
          <Waits waits={holding.waits} />
        ) : (
          <Tips table={table} tip={tipFor(view)} over="hand" />
        ))}
      {isOut(view) && view.phase !== "over" && <AfterWinning table={table} view={view} />}
    </>
  );
}

/** A seat's discards. At the end, the others lay their hands open in their place. */
function lyingBefore(view: SichuanView, seat: number): string[] {
  const open = seat !== view.seat && view.revealed?.hands[seat];
  return open || view.discards.filter(([by, , , taken]) => by === seat && !taken).map((one) => one[1]);
}

function tipFor(view: SichuanView): string | undefined {
  const { tips } = words();
  if (view.phase === "swap" || view.phase === "void") return tips[view.phase];
  const discarded = view.discards.filter(([seat]) => seat === view.seat).length;
  return view.choices.length > 0
    ? undefined
    : [tips.discard, tips[view.options.mode ?? "battle"], tips.kong][discarded];
}

function Waits({ waits }: { waits: Wait[] }) {
  const t = words();
  return (
    <div class="waits plate">
      <span class="seal brush">{t.brush.ready}</span>
      {waits.map(({ tile, unseen, times }) => (
        <p key={tile}>
          <Tiles tiles={[tile]} />
          <span>
            {t.unseen(unseen)} <b>×{times}</b>
          </span>
        </p>
      ))}
    </div>
  );
}

/** An arena has paid the winner already, who may go straight to another table. */
function AfterWinning({ table, view }: { table: State; view: SichuanView }) {
  const t = words();
  return (
    <div class="after-winning plate">
      <p role="status">{table.match ? t.wonAndWatching : t.paid(signed(netOf(view, view.seat ?? 0)))}</p>
      {!table.match && (
        <Swash tone="red" label={hallWords().brush.again} onPress={() => join({ game: table.game })} />
      )}
    </div>
  );
}
