import { PosterList } from "../competitions/posters";
import { Chip } from "../matches/controls";
import type { Club } from "./orders";
import { words } from "./words";

export function Competitions({ club }: { club: Club }) {
  const t = words();
  return (
    <>
      <PosterList posters={club.competitions} />
      {club.competitions.length === 0 && <p class="note">{t.noCompetitions}</p>}
      {club.isAdmin && (
        <Chip isMain onPress={() => location.assign(`/organise?club=${club.sign.number}`)}>
          {t.organise}
        </Chip>
      )}
    </>
  );
}
