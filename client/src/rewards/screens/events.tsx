import { useState } from "preact/hooks";
import { Avatar } from "../../ink/avatar";
import { Countdown } from "../countdown";
import { hallNow } from "../summary";
import type { Happening, Standings, Task } from "../types.gen";
import { Calendar } from "./calendar";
import type { Prize } from "./claims";
import { useScreen } from "./looking";
import { Line, Sheet, Tabs } from "./parts";
import { Goods } from "./prize";
import { TaskList } from "./tasks";
import { titleOf, words } from "./words";
import "./events.css";

export function Events() {
  const t = words().events;
  const [tab, setTab] = useState<"running" | "calendar">("running");
  const tasks = useScreen("tasks").body?.tasks ?? [];
  return (
    <Sheet name="events" look={useScreen("events")} tall>
      {(screen) => {
        const running = screen.events.filter(({ windows }) => (windows[0]?.[0] ?? Infinity) <= hallNow());
        // A race's standings are long, so they come last.
        const ordered = [
          ...running.filter((one) => !one.standings),
          ...running.filter((one) => one.standings),
        ];
        return (
          <>
            <Tabs
              tabs={(["running", "calendar"] as const).map((id) => ({ id, label: t[id] }))}
              chosen={tab}
              onChoose={setTab}
            />
            {tab === "calendar" && <Calendar {...screen} />}
            {tab === "running" && running.length === 0 && <p class="vacancy">{t.none}</p>}
            {tab === "running" &&
              ordered.map((event) => (
                <Running
                  key={event.id}
                  event={event}
                  tasks={tasks.filter(({ period }) => period === event.id)}
                />
              ))}
          </>
        );
      }}
    </Sheet>
  );
}

function Running({ event, tasks }: { event: Happening; tasks: Task[] }) {
  const { events: t, left } = words();
  return (
    <section class="happening">
      <header class={`kind-${event.kind}`}>
        <h3>{titleOf(event)}</h3>
        <span class="unbroken">
          {left} <Countdown toMs={event.windows[0]?.[1] ?? 0} />
        </span>
        <p>{event.kind === "streak" ? t.streak(event.least_streak) : t[event.kind]}</p>
      </header>
      <TaskList tasks={tasks} />
      {event.standings && <Race standings={event.standings} prizes={event.prizes} />}
    </section>
  );
}

function Race({ standings: { leaders, current, best }, prizes }: { standings: Standings; prizes: Prize[] }) {
  const { events: t, gifts } = words();
  const places = Array.from({ length: Math.max(leaders.length, prizes.length) }, (_, at) => ({
    leader: leaders[at],
    prize: prizes[at],
  }));
  return (
    <ul>
      <Line plain>
        <b>{t.mine(current, best)}</b>
      </Line>
      {places.map(({ leader, prize }, at) => (
        <Line plain>
          <b class="unbroken">{t.place(at + 1)}</b>
          <Avatar figure={leader?.avatar} />
          <span class="grow">
            {leader?.name ?? t.vacant} {leader?.mine && <span class="tag">{gifts.you}</span>}
            {leader && <span class="tag red">{t.wins(leader.best)}</span>}
          </span>
          {prize && <Goods prize={prize} />}
        </Line>
      ))}
    </ul>
  );
}
