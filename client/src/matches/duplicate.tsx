import { gameName } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { Swash } from "../ink/button";
import { enterMatch } from "../net/hall";
import type { DuplicateDay, Programme } from "../net/routes.gen";
import { STOP } from "./controls";
import { words } from "./words";

export function Duplicate({ programme: { duplicate, barred, today, yesterday } }: { programme: Programme }) {
  const t = words();
  const reasons: Record<string, string> = {
    needs_account: t.needsAccount,
    needs_history: t.needsHistory(duplicate.least_hands),
    daily_cap: t.triedToday,
    game_closed: t.gameClosed,
  };
  return (
    <>
      <p class="note">{t.duplicateNote(gameName(duplicate.game), duplicate.deals)}</p>
      {barred ? (
        <p class="match-verdict">{reasons[barred]}</p>
      ) : (
        <Swash
          tone="red"
          preferred
          label={t.brush.play}
          onPress={() => enterMatch({ t: "enterduplicate" })}
        />
      )}
      <div class="duplicate-boards">
        <Board name={t.today} day={today} />
        <Board name={t.yesterday} day={yesterday} />
      </div>
    </>
  );
}

function Board({
  name,
  day: { leaders, me, finishers, commitment, secret },
}: {
  name: string;
  day: DuplicateDay;
}) {
  const t = words();
  const lines = me && !leaders.some(({ mine }) => mine) ? [...leaders, me] : leaders;
  return (
    <section>
      <h3>
        {name} <span class="note">{t.finishers(finishers)}</span>
      </h3>
      <ol class="match-list">
        {lines.map((line, index) => (
          <li key={index} class={line.mine ? "own" : ""} {...STOP}>
            <b class="match-place">{line.place}</b>
            <Avatar figure={line.avatar} />
            <b class="match-who">{line.name}</b>
            <b>{(line.permille / 10).toFixed(1)}%</b>
          </li>
        ))}
      </ol>
      {commitment && (
        <p class="note room-link" {...STOP}>
          {t.commitment} {commitment}
          <br />
          {secret && `${t.secret} ${secret}`}
        </p>
      )}
    </section>
  );
}
