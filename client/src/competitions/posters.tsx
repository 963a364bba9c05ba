import { gameName } from "../games/specs";
import { Chip } from "../matches/controls";
import { useAnswer } from "../net/answer";
import { openCompetition } from "./opened";
import type { Poster, Posters } from "./types.gen";
import { words } from "./words";

export function HallsPosters() {
  return <PosterList posters={useAnswer<Posters>("competitions")?.body?.competitions ?? []} />;
}

export function PosterList({ posters }: { posters: Poster[] }) {
  const t = words();
  const open = (id: string) => () => {
    openCompetition.value = id;
  };
  if (posters.length === 0) return null;
  return (
    <ul class="match-list">
      {posters.map(({ id, title, game, format, stage, entries, is_mine }) => (
        <li key={id}>
          <span class="match-who">
            <b>{title}</b>
            <span class={stage === "over" ? "tag" : "tag red"}>{t.stages[stage]}</span>
            {is_mine && <span class="tag">{t.entered}</span>}
            <p class="note">{[gameName(game), t.formats[format], t.entries(entries)].join(" · ")}</p>
          </span>
          <Chip isMain={stage !== "over"} about={title} onPress={open(id)}>
            {t.look}
          </Chip>
        </li>
      ))}
    </ul>
  );
}
