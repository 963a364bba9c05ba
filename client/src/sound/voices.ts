/** The voices at a table. */
import { useEffect } from "preact/hooks";
import { speeches } from "../net/match";
import type { TableState } from "../net/table";
import { voiceOf } from "./figures";
import { caller } from "./speaker";

const voiceAt = (table: TableState, seat = table.seat ?? 0) => voiceOf(table.sitters[seat]?.avatar);

/** A call from no seat is in the player's own voice. */
export function callOut(table: TableState, cues: { call?: string; seat?: number }[]): void {
  const calls = cues.flatMap(({ call, seat }) => (call ? [{ line: call, voice: voiceAt(table, seat) }] : []));
  if (calls.length > 0) caller.peek()?.say(table.game, calls);
}

/** Fetches the game's clips for those who are seated, and speaks their quick phrases. */
export function useVoices(table: TableState): void {
  const voices = table.sitters.map(({ avatar }) => voiceOf(avatar));
  useEffect(
    () =>
      caller.subscribe((ready) => {
        for (const voice of voices) ready?.fetch(table.game, voice);
      }),
    [voices.join()],
  );
  useEffect(() => {
    let heard = speeches.peek();
    return speeches.subscribe((all) => {
      for (const speech of all.filter((one) => !heard.includes(one))) {
        const { phrase: line, seat } = speech;
        if (typeof line === "number") caller.peek()?.say("phrases", [{ line, voice: voiceAt(table, seat) }]);
      }
      heard = all;
    });
  }, [voices.join()]);
}
