import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { paced } from "../browser/elder";
import { prefersStill } from "../browser/stillness";
import { clockOf, inTrust, type TableState } from "../net/table";
import { sound } from "../sound/speaker";
import { callOut, useVoices } from "../sound/voices";
import { WARNING_SECONDS } from "./clock";
import { skipEntrances } from "./flight";
import { MomentView } from "./moments";
import { cueTracker, type Happening, type Moment, type Script } from "./script";

/** The longest of the moments in moments.css. */
const MOMENT_MS = 2600;

let serial = 0;

interface CuesProps<View, Event> {
  table: TableState<View, Event>;
  script: Script<View, Event>;
}

/** Sounds, calls and shows what happens at a table. It goes last among a table's parts. */
export function Cues<View, Event extends Happening>({ table, script }: CuesProps<View, Event>) {
  const [cuesIn] = useState(() => cueTracker(script));
  const [showing, setShowing] = useState<{ key: number; moment: Moment; seat: number | undefined }[]>([]);
  useEffect(() => {
    const cues = cuesIn(table);
    for (const cue of cues) if (cue.sound) sound(cue.sound);
    callOut(table, cues);
    const fresh = cues.flatMap(({ moment }, at) => {
      // A moment is the doing of whoever was last heard.
      const seat = cues
        .slice(0, at + 1)
        .reduce<number | undefined>((last, cue) => cue.seat ?? last, undefined);
      return moment ? [{ key: serial++, moment, seat }] : [];
    });
    if (fresh.length === 0 || prefersStill() || document.hidden) return;
    setShowing((all) => [...all, ...fresh]);
    setTimeout(() => setShowing((all) => all.filter((one) => !fresh.includes(one))), paced(MOMENT_MS));
  }, [table]);
  useLayoutEffect(() => void (table.view && !table.sawDeal && skipEntrances()), [table.view]);
  useClockSounds(table);
  useVoices(table);
  return (
    <div class="moments" aria-hidden="true">
      {showing.map(({ key, moment, seat }) => (
        <MomentView key={key} moment={moment} seat={seat} />
      ))}
    </div>
  );
}

/** A chime when the player's turn comes, and a knock for each of its last seconds. */
function useClockSounds(table: TableState): void {
  const clock = inTrust(table) || table.standing ? undefined : clockOf(table, table.seat);
  useEffect(() => void (clock && sound("turn")), [clock?.prompt]);
  useEffect(() => {
    if (!clock) return;
    const timers = Array.from({ length: WARNING_SECONDS }, (_, index) => (index + 1) * 1000)
      .map((leftMs) => clock.deadline - leftMs - performance.now())
      .filter((ms) => ms > 0)
      .map((ms) => setTimeout(() => sound("tick"), ms));
    return () => timers.forEach(clearTimeout);
  }, [clock?.deadline]);
}
