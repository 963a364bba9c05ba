import { Avatar } from "../ink/avatar";
import type { Match } from "../net/wire.gen";
import { signed } from "../text/numbers";
import { STOP } from "./controls";
import { seated } from "./terms";
import { words } from "./words";

export function Points({ points }: { points: number }) {
  return <b class={points > 0 ? "match-points gain" : "match-points"}>{signed(points)}</b>;
}

/** The totals, and under them each hand's points. */
export function Scores({ match }: { match: Match }) {
  const t = words();
  const players = seated(match);
  return (
    <div class="match-list">
      <table class="score-sheet">
        <thead>
          <tr {...STOP}>
            <th>{t.hand}</th>
            {players.map(({ number, name, avatar, left }) => (
              <th key={number} class={number === match.me ? "own" : ""}>
                <Avatar figure={avatar} />
                {name}
                {left && match.phase === "playing" && <span class="tag">{t.left}</span>}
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
              <th>{hand + 1}</th>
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
