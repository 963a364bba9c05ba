import { gameOf } from "../games/registry";
import { Dialog } from "../ink/dialog";
import { useAnswer } from "../net/answer";
import { grouped } from "../text/numbers";
import { words } from "../text/words";
import "./sheets.css";

export function TallySheet({ onClose }: { onClose(): void }) {
  const t = words();
  const answer = useAnswer<Record<string, Record<string, number>>>("tallies");
  const games = answer?.body && Object.entries(answer.body);
  return (
    <Dialog title={t.brush.tallies} onClose={onClose} reading>
      {answer?.denial && <p>{t.talliesFailed}</p>}
      {games?.length === 0 && <p>{t.noTallies}</p>}
      {games?.map(([id, counts]) => (
        <GameTally key={id} id={id} counts={counts} />
      ))}
    </Dialog>
  );
}

function GameTally({ id, counts }: { id: string; counts: Record<string, number> }) {
  const { tally } = words();
  const game = gameOf(id)?.words();
  if (!game) return null;
  const { hands = 0, wins = 0 } = counts;
  const figures = [
    [tally.hands, grouped(hands)],
    [tally.wins, grouped(wins)],
    [tally.rate, `${Math.round((100 * wins) / Math.max(1, hands))}%`],
    ...Object.entries(game.tallies).map(([counter, name]) => [name, grouped(counts[counter] ?? 0)]),
  ];
  return (
    <section class="tally">
      <h3 class="seal brush">{game.brush.name}</h3>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="note">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
