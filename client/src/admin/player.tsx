import { useScreen } from "./api";
import { HandBack } from "./hand-back";
import { Loaded } from "./parts";
import { Purse } from "./purse";
import { Cases } from "./queue";
import { Sanctions } from "./sanctions";
import { Suspect } from "./suspect";
import type { PlayerScreen } from "./types.gen";
import { words } from "./words";

export function PlayerPage({ id }: { id: string }) {
  return (
    <Loaded answer={useScreen<PlayerScreen>(`players/${id}`)}>
      {({ queue, past }) => {
        const person = past.people[id];
        return (
          <>
            <div class="sheet">
              {person && (
                <Suspect person={person} others={Object.values({ ...queue.people, ...past.people })} />
              )}
              {person && !person.deleted && <HandBack person={person} />}
            </div>
            <h2>{words().pastSanctions}</h2>
            <Sanctions list={past} />
            <Cases queue={queue} />
            {person && <Purse person={person} />}
          </>
        );
      }}
    </Loaded>
  );
}
