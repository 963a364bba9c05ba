import { Avatar } from "../ink/avatar";
import type { Match } from "../net/wire.gen";
import { signed } from "../text/numbers";
import { STOP } from "./controls";
import type { ScoreCard } from "./picture";
import { nameOf, seated, termsOf } from "./terms";
import { words } from "./words";

export function Points({ points }: { points: number }) {
  return <b class={points > 0 ? "match-points gain" : "match-points"}>{signed(points)}</b>;
}

/** The totals, and under them each hand's points. */
export function Scores({ match }: { match: Match }) {
  const t = words();
  const players = seated(match);
  // A competition's table that has been opened again has only its totals from before.
  const earlier = match.played - match.sheet.length;
  return (
    <div class="match-list">
      <table class="score-sheet">
        <thead>
          <tr {...STOP}>
            <th>{t.hand}</th>
            {players.map(({ number, name, avatar, left, ready, joined_at }) => (
              <th key={number} class={number === match.me ? "own" : ""}>
                <Avatar figure={avatar} />
                {name}
                {left && match.phase === "playing" && <span class="tag">{t.left}</span>}
                {typeof joined_at === "number" && <span class="tag">{t.joinedAt(joined_at + 1)}</span>}
                {ready && match.phase === "over" && <span class="tag red">{t.wantsMore}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="totals">
            <th>{t.total}</th>
            {players.map(({ number, score }) => (
              <td key={number}>
                <Points points={score} />
              </td>
            ))}
          </tr>
          {match.sheet.map((nets, hand) => (
            <tr key={hand} {...STOP}>
              <th>{hand + 1 + earlier}</th>
              {nets.map((net, seat) => (
                <td key={seat}>{signed(net)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function scoreCard(match: Match): ScoreCard {
  const t = words();
  const players = seated(match);
  return {
    file: match.code || match.kind,
    title: nameOf(match),
    isBrushed: true,
    note: termsOf(match) + (match.dissolved ? ` · ${t.dissolved}` : ""),
    heads: [t.hand, ...players.map(({ name }) => name)],
    rows: match.sheet.map((nets, hand) => [String(hand + 1), ...nets]),
    total: [t.total, ...players.map(({ score }) => score)],
  };
}
