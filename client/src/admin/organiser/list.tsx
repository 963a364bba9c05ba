import { useState } from "preact/hooks";
import type { Posters } from "../../competitions/types.gen";
import { words as competitionWords } from "../../competitions/words";
import { gameName } from "../../games/specs";
import { isForClub, useScreen } from "../api";
import { Action } from "../parts";
import { DeskPage } from "./desk";
import { Making } from "./making";
import { explain, words } from "./words";
import "./organiser.css";

/** Its number, for a club's admin. */
export const club = new URLSearchParams(location.search).get("club")?.replace(/\D/g, "") || "0";
const LIST = isForClub ? `clubs/${club}/competitions` : "competitions";

export function CompetitionsPage({ id }: { id: string }) {
  return id ? <DeskPage id={id} /> : <List />;
}

function List() {
  const [t, { stages, formats, entries }] = [words(), competitionWords()];
  const answer = useScreen<Posters>(LIST);
  const [isMaking, setMaking] = useState(false);
  if (answer?.denial) return <p class="vacant">{explain(answer.denial)}</p>;
  return (
    <>
      <h2>{t.all}</h2>
      <Action grave label={t.make} onPress={() => setMaking(true)} />
      {isMaking && <Making path={LIST} onClose={() => setMaking(false)} />}
      {answer?.body.competitions.length === 0 && <p class="vacant">{t.none}</p>}
      {answer?.body.competitions.map((one) => (
        <p key={one.id} class="sheet">
          <a class="name" href={`#/competitions/${one.id}`}>
            <bdi>{one.title}</bdi>
          </a>
          <span class={one.stage === "over" ? "tag" : "tag red"}>{stages[one.stage]}</span>{" "}
          <span class="note">
            {[gameName(one.game), formats[one.format], entries(one.entries)].join(" · ")}
          </span>
        </p>
      ))}
    </>
  );
}
