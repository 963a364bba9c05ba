import { useState } from "preact/hooks";
import { gameOf } from "../games/registry";
import { gameName } from "../games/specs";
import { useAnswer } from "../net/answer";
import type { GameRecord, PlayerProfile } from "../net/routes.gen";
import { grouped } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { BondButtons } from "./bond";
import { Face, Failure, RankSeal, seasonName } from "./parts";
import { rankName } from "./rank-names";
import { words } from "./words";

export function Profile({ id }: { id: string }) {
  const answer = useAnswer<PlayerProfile>(`profiles/${id}`);
  const [changed, setChanged] = useState<PlayerProfile["bond"]>(null);
  const profile = answer?.body;
  if (!profile) return <Failure answer={answer} />;
  const bond = changed ?? profile.bond;
  return (
    <>
      <div class="people-row">
        <Face name={profile.name} avatar={profile.avatar}>
          <span class="note people-line">{seasonName(profile.season)}</span>
        </Face>
        {bond && (
          <BondButtons
            id={profile.id}
            name={profile.name}
            bond={bond}
            onChange={({ friends }) =>
              setChanged(friends.find((one) => one.id === profile.id)?.bond ?? "none")
            }
          />
        )}
      </div>
      {profile.games.map((record) => (
        <Record key={record.game} record={record} profile={profile} />
      ))}
      <p class="note">{words().botsNote(profile.bots_carry_to)}</p>
    </>
  );
}

function Record({ record, profile }: { record: GameRecord; profile: PlayerProfile }) {
  const t = words();
  const { tally } = hallWords();
  const game = gameOf(record.game)?.words();
  if (!game) return null;
  const { hands = 0, wins = 0, forfeits = 0 } = record.tallies;
  const figures = [
    [tally.hands, grouped(hands)],
    [tally.wins, grouped(wins)],
    [tally.rate, `${Math.round((100 * wins) / Math.max(1, hands + forfeits))}%`],
    ...Object.entries(game.tallies).map(([counter, name]) => [name, grouped(record.tallies[counter] ?? 0)]),
  ];
  const [nextName, nextScore] = [rankName(record.rank + 1), profile.rank_scores[record.rank + 1]];
  const lacking = (profile.rank_rivals[record.rank + 1] ?? 0) - record.people_beaten;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a remote scrolls by moving the focus
    <section class="tally" tabIndex={0}>
      <h3>
        {gameName(record.game)} <RankSeal rank={record.rank} /> {t.score(record.score)}
      </h3>
      {nextName && nextScore && (
        <p class="note">
          {t.nextRank(nextName, nextScore)}
          {lacking > 0 && t.rivalsLacking(lacking)}
        </p>
      )}
      {hands > 0 && <Plot scores={record.plot.map(([, score]) => score)} />}
      {hands > 0 && (
        <dl>
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt class="note">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

/** One point for each day played. */
function Plot({ scores }: { scores: number[] }) {
  const [first, last] = [scores[0], scores[scores.length - 1]];
  if (first === undefined || last === undefined) return null;
  const [least, most] = [Math.max(0, Math.min(...scores) - 20), Math.max(...scores) + 20];
  const points = scores.map((score, day) => [
    scores.length === 1 ? 170 : 45 + (250 * day) / (scores.length - 1),
    55 - (50 * (score - least)) / (most - least),
  ]);
  return (
    <svg class="people-plot" viewBox="0 0 300 60" role="img" aria-label={words().plot(first, last)}>
      <path d="M38 2v55h260" fill="none" stroke="#cfc2a3" />
      <text x="34" y="11">
        {most}
      </text>
      <text x="34" y="57">
        {least}
      </text>
      <polyline points={points.join(" ")} fill="none" stroke="#ad2c25" stroke-width="1.5" />
      {points.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="2.2" fill="#ad2c25" />
      ))}
    </svg>
  );
}
