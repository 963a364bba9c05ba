import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../ink/avatar";
import { words as hall } from "../../text/words";
import { FaceDown } from "./place";
import type { Compared } from "./types.gen";
import type { State } from "./view";
import { words } from "./words";
import "./duel.css";

export const DUEL_MS = 1900;

/** The latest comparison, for a moment. It shows who lost and no cards, and taps go through it. */
export function Duel({ table }: { table: State }) {
  const t = words();
  const duel = table.events.filter((event): event is Compared => event.e === "compared").pop();
  // One that a replay has jumped past is not shown.
  const [finished, setFinished] = useState(duel);
  useEffect(() => {
    const timer = setTimeout(() => setFinished(duel), DUEL_MS);
    return () => clearTimeout(timer);
  }, [duel]);
  if (!duel || duel === finished) return null;
  const nameOf = (seat: number) => table.sitters[seat]?.name ?? "";
  const winner = duel.loser === duel.seat ? duel.rival : duel.seat;
  const duellist = (seat: number) => (
    <div class={seat === winner ? "duellist" : "duellist fallen"}>
      <Avatar figure={table.sitters[seat]?.avatar} />
      <FaceDown />
      <span class="seal brush">{seat === winner ? hall().brush.won : hall().brush.lost}</span>
      <b>{nameOf(seat)}</b>
    </div>
  );
  return (
    <div key={duel.loser} class="duel" role="status" aria-label={t.duel(nameOf(winner), nameOf(duel.loser))}>
      {duellist(duel.seat)}
      <span class="versus brush">{t.brush.versus}</span>
      {duellist(duel.rival)}
    </div>
  );
}
