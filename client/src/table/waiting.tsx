import { useBack } from "../browser/back";
import { gameName } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { Swash } from "../ink/button";
import { PeopleOnly } from "../lobby/settings";
import { join, leave, type Queue } from "../net/hall";
import type { Welcome } from "../net/wire.gen";
import { words } from "../text/words";
import { useSecondsLeft } from "./clock";
import { Heading } from "./heading";
import { groundOf, Surface } from "./surface";
import "./waiting.css";

export function Waiting({ me, queue }: { me: Welcome; queue: Queue }) {
  const t = words();
  useBack(leave);
  return (
    <main class={`${groundOf(queue.game)} queue`}>
      <Surface game={queue.game} arena={queue.arena} />
      <Heading game={queue.game} onLeave={leave} />
      <section class="waiting">
        <h1 class="brush">{t.brush.waiting}</h1>
        <div class="waiting-seats">
          {Array.from({ length: queue.seats }, (_, seat) => (
            <span key={seat} class={seat === 0 ? "" : seat < queue.people ? "taken" : "empty"}>
              <Avatar figure={seat === 0 ? me.avatar : undefined} />
            </span>
          ))}
        </div>
        <p>
          {gameName(queue.game)} · {t.brush.arenas[queue.arena]}
        </p>
        <p>
          <span role="status">{t.seated(queue.people, queue.seats)}</span> ·{" "}
          {queue.botsAt === null ? t.noBots : <BotsIn deadline={queue.botsAt} />}
        </p>
        <PeopleOnly onChange={() => join(queue)} />
        <Swash tone="grey" preferred label={t.brush.cancel} onPress={leave} />
      </section>
    </main>
  );
}

function BotsIn({ deadline }: { deadline: number }) {
  return <>{words().botsIn(useSecondsLeft(deadline))}</>;
}
