import { useState } from "preact/hooks";
import { grouped } from "../../text/numbers";
import { Countdown } from "../countdown";
import type { Task } from "../types.gen";
import { claim } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Line, Meter, Pill, Sheet, Stamp, Tabs } from "./parts";
import { Goods } from "./prize";
import { titleOf, words } from "./words";

const KINDS = ["daily", "weekly", "festival", "lasting"] as const;

const kindOf = ({ period }: Task) => KINDS.find((kind) => kind === period) ?? "festival";
const isDue = ({ done, goal, taken }: Task) => done === goal && !taken;

export function Tasks() {
  return (
    <Sheet name="tasks" look={useScreen("tasks")} tall>
      {({ tasks }) => <Board tasks={tasks} />}
    </Sheet>
  );
}

function Board({ tasks }: { tasks: Task[] }) {
  const t = words();
  const due = tasks.filter(isDue).map(kindOf);
  const [kind, setKind] = useState(KINDS.find((one) => due.includes(one)) ?? "daily");
  const shown = tasks.filter((task) => kindOf(task) === kind);
  return (
    <>
      <Tabs
        tabs={KINDS.map((id) => ({ id, label: t.tasks[id], due: due.includes(id) }))}
        chosen={kind}
        onChoose={setKind}
      />
      {shown.length === 0 && <p class="vacancy">{t.tasks.none}</p>}
      <TaskList tasks={shown} />
    </>
  );
}

export function TaskList({ tasks }: { tasks: Task[] }) {
  const ordered = [
    ...tasks.filter(isDue),
    ...tasks.filter(({ done, goal }) => done < goal),
    ...tasks.filter(({ taken }) => taken),
  ];
  return (
    <ul>
      {ordered.map((task) => (
        <TaskLine key={task.id} task={task} />
      ))}
    </ul>
  );
}

function TaskLine({ task }: { task: Task }) {
  const t = words();
  const { id, start_ms, end_ms, done, goal } = task;
  return (
    <Line plain={!isDue(task)}>
      <Icon of={isDue(task) ? "chest" : "scroll"} />
      <div class="grow">
        <b>{titleOf(task)}</b>{" "}
        {end_ms > 0 && (
          <span class="note unbroken">
            {t.left} <Countdown toMs={end_ms} />
          </span>
        )}
        <Meter done={done} goal={goal} />
        <Goods prize={task.prize} />
      </div>
      {task.taken && <Stamp>{t.taken}</Stamp>}
      {done < goal && <b class="figure">{`${grouped(done)} / ${grouped(goal)}`}</b>}
      {isDue(task) && (
        <Pill red about={titleOf(task)} onPress={() => claim({ t: "FinishTask", task: id, start_ms })}>
          {t.take}
        </Pill>
      )}
    </Line>
  );
}
