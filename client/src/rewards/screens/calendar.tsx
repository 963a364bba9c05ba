import { twoDigits } from "../countdown";
import type { EventsScreen, Window } from "../types.gen";
import { Line } from "./parts";
import { dateName, titleOf, words } from "./words";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The hall's own dates and hours, wherever the player is. */
export function Calendar({ events, days }: EventsScreen) {
  const t = words().events;
  return (
    <ul class="calendar">
      {days.map(([date, startMs], index) => {
        const endMs = days[index + 1]?.[1] ?? startMs + DAY_MS;
        return (
          <Line key={date} plain>
            <span class="calendar-day">
              <b>{dateName(date)}</b>{" "}
              <span class="note">{index === 0 ? t.today : t.weekdays[new Date(date).getUTCDay()]}</span>
            </span>
            <span class="grow">
              {events.flatMap((event) =>
                event.windows
                  .filter(([from, to]) => from < endMs && to > startMs)
                  .map((window) => (
                    <span class={`tag kind-${event.kind}`}>
                      {titleOf(event)} {hours(window, [startMs, endMs])}
                    </span>
                  )),
              )}
            </span>
          </Line>
        );
      })}
    </ul>
  );
}

/** Nothing for an event that fills the day. */
function hours([from, to]: Window, [startMs, endMs]: Window): string {
  if (from <= startMs && to >= endMs) return "";
  const clock = (ms: number) => {
    const minutes = (ms - startMs) / MINUTE_MS;
    return `${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;
  };
  return `${clock(Math.max(from, startMs))}–${clock(Math.min(to, endMs))}`;
}
