import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { Dialog } from "../ink/dialog";
import { Chip, Choice, STOP } from "../matches/controls";
import { PictureSheet } from "../matches/picture";
import { Points } from "../matches/scores";
import { useAnswer, usePolled } from "../net/answer";
import { player } from "../net/hall";
import { playerId } from "../net/session";
import { saveRoute } from "../people/saving";
import { language } from "../text/language";
import { type Club, dismiss, show } from "./orders";
import type { ClubScore, ClubStandings, Rivalry } from "./types.gen";
import { explain, words } from "./words";

const REFRESH_MS = 15_000;
const MOST_PICTURED = 50;
const PERIODS = ["day", "week", "month", "all"] as const;
type Period = (typeof PERIODS)[number];

/** A day in the period that is so many before today's. */
function dayIn(period: Period, today: string, back: number): string {
  const day = new Date(today);
  if (period === "month") day.setUTCMonth(day.getUTCMonth() - back, 1);
  else day.setUTCDate(day.getUTCDate() - back * (period === "week" ? 7 : 1));
  return day.toISOString().slice(0, 10);
}

export function Standings({ club }: { club: Club }) {
  const t = words();
  const [{ period, back }, setWhen] = useState({ period: "day" as Period, back: 0 });
  const [game, setGame] = useState("");
  const query = `?period=${period}&day=${dayIn(period, club.today, back)}&game=${game}`;
  const [answer] = usePolled<ClubStandings>(`${club.path}/standings${query}`, REFRESH_MS);
  const scores = answer?.body?.scores ?? [];
  const when = t.spans[period](answer?.body?.period.split(" ")[1] ?? "");
  const card = {
    file: club.sign.number,
    title: club.sign.name,
    note: `${when} · ${game ? gameName(game) : t.allGames}`,
    heads: t.heads,
    rows: scores
      .slice(0, MOST_PICTURED)
      .map((one) => [`${one.place}`, one.name, one.points, `${one.hands}`, `${one.wins}`]),
  };
  return (
    <>
      <Choice
        name={t.period}
        choices={PERIODS.map((one): [Period, string] => [one, t.periods[one]])}
        value={period}
        onChoose={(next) => setWhen({ period: next, back: 0 })}
      />
      <Choice
        name={t.game}
        choices={[
          ["", t.allGames],
          ...(player.value?.games ?? []).map(({ game: id }): [string, string] => [id, gameName(id)]),
        ]}
        value={game}
        onChoose={setGame}
      />
      {period !== "all" && (
        <p>
          <Chip onPress={() => setWhen({ period, back: back + 1 })}>{t.earlier}</Chip> {answer?.body && when}{" "}
          {back > 0 && <Chip onPress={() => setWhen({ period, back: back - 1 })}>{t.later}</Chip>}
        </p>
      )}
      {answer?.denial && <p>{explain(answer.denial)}</p>}
      {answer?.body && scores.length === 0 && <p class="note">{t.noScores}</p>}
      <ol class="match-list">
        {scores.map((score) => (
          <li key={score.id} class={score.id === playerId.value ? "own" : ""}>
            <b class="match-place">{score.place}</b>
            <Avatar figure={score.avatar} />
            <span class="match-who">
              <b>{score.name}</b>
              <p class="note">{t.handsAndWins(score.hands, score.wins)}</p>
            </span>
            <Points points={score.points} />
            <Chip about={score.name} onPress={() => show(<Rivalries club={club} of={score} />)}>
              {t.brush.rivals}
            </Chip>
          </li>
        ))}
      </ol>
      {scores.length > 0 && (
        <p>
          <Chip onPress={() => show(<PictureSheet card={card} onClose={dismiss} />)}>{t.picture}</Chip>
          <Chip onPress={() => saveRoute(`${club.path}/standings.csv${query}&language=${language.value}`)}>
            {t.csv}
          </Chip>
        </p>
      )}
    </>
  );
}

function Rivalries({ club, of }: { club: Club; of: ClubScore }) {
  const t = words();
  const answer = useAnswer<Rivalry[]>(`${club.path}/rivals/${of.id}`);
  return (
    <Dialog title={t.brush.rivals} kind="match-dialog" onClose={dismiss}>
      <p>{answer?.denial ? explain(answer.denial) : t.rivalsOf(of.name)}</p>
      <ul class="match-list">
        {answer?.body?.map((one) => (
          <li key={one.id} {...STOP}>
            <Avatar figure={one.avatar} />
            <span class="match-who">
              <b>{one.name}</b>
              {one.against > 0 && <p>{t.against(one.against, one.ahead, one.behind)}</p>}
              {one.together > 0 && <p>{t.together(one.together, one.won_together)}</p>}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
