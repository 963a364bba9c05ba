import { useEffect, useMemo, useRef } from "preact/hooks";
import { toast } from "../../ink/toast";
import { anticipated } from "../../net/table";
import { Cues } from "../../table/cues";
import { LastHand } from "../../table/lingering";
import { Tips } from "../../table/tips";
import { bettorAt } from "./betting";
import { Controls } from "./controls";
import { Duel } from "./duel";
import { OwnGold } from "./own-gold";
import { Place } from "./place";
import { Pot } from "./pot";
import { Result } from "./result";
import { script } from "./script";
import type { ZhajinhuaView } from "./types.gen";
import { advance, foreseen, type State, toldView } from "./view";
import { words } from "./words";

export function Table({ table }: { table: State }) {
  const { seat } = table;
  const view = useMemo(() => hopedView(table), [table]);
  useAllInAlert(table, view);
  return (
    <>
      <div class="betting">
        {view && <Pot table={table} view={view} />}
        {table.sitters.map((_, at) => (
          <Place key={at} table={table} view={view} seat={at} />
        ))}
        {view && seat !== null && <Controls table={table} view={view} seat={seat} />}
        <Duel table={table} />
      </div>
      {seat !== null && !table.match && <OwnGold table={table} view={view} seat={seat} />}
      <LastHand table={table} Result={Result} />
      {view && seat !== null && <Tips table={table} tip={tipFor(view, seat)} over="bets" />}
      <Result table={table} />
      <Cues table={table} script={script} />
    </>
  );
}

export function leaveWarning(table: State): string {
  const { leaving } = words();
  const view = hopedView(table);
  const bettor = view && table.seat !== null ? bettorAt(view, table.seat) : null;
  if (bettor?.all_in) return leaving.allIn;
  return bettor && bettor.status !== "live" ? leaving.out : leaving.live;
}

/** Each control is explained in the round in which it opens. */
function tipFor(view: ZhajinhuaView, seat: number): string | undefined {
  const { tips } = words();
  const { status, looked } = bettorAt(view, seat);
  if (status !== "live") return undefined;
  return [tips.blind, looked ? tips.ranking : tips.look, tips.compare][view.round - 1];
}

/** What the hall has told, and then the player's own actions that it has yet to answer. */
function hopedView(table: State): ZhajinhuaView | null {
  const told = toldView(table);
  const { seat } = table;
  if (!told || seat === null) return told;
  const actions = [...table.asides.map(({ action }) => action), anticipated(table)];
  return actions.reduce(
    (view, action) => (action ? advance(view, foreseen(view, seat, action)) : view),
    told,
  );
}

/** An all-in turns 跟到底 off, so a player who has looked away must be called back. */
function useAllInAlert(table: State, view: ZhajinhuaView | null): void {
  const opening = view?.moves.find((move) => move.e === "paid" && move.bet === "allin");
  const wasStanding = useRef(false);
  if (!opening) wasStanding.current = table.standing === true;
  useEffect(() => {
    if (opening?.e !== "paid" || !view || table.seat === null || table.sheet) return;
    const { status, all_in } = bettorAt(view, table.seat);
    if (status !== "live" || all_in) return;
    const t = words();
    const alert = t.allInAlert(table.sitters[opening.seat]?.name ?? "", opening.amount);
    toast(wasStanding.current ? t.standingOff + alert : alert);
    navigator.vibrate?.([120, 80, 120]);
  }, [opening?.seat]);
}
