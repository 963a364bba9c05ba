import { useState } from "preact/hooks";
import { roomOptions } from "../games/registry";
import { gameName, specOf } from "../games/specs";
import { Swash, Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Choice, Field } from "../matches/controls";
import { player } from "../net/hall";
import { askOrSay } from "./asking";
import { practise } from "./opened";
import type { NewBout } from "./types.gen";
import { words } from "./words";
import "../matches/matches.css";

/** Given a game's position, it asks only how to play on from there. */
export function NewBoutDialog({ from, onClose }: { from?: Partial<NewBout>; onClose(): void }) {
  const t = words();
  const games = (player.value?.games ?? []).map(({ game }): [string, string] => [game, gameName(game)]);
  const [bout, setBout] = useState<NewBout>({ level: "adept", game: games[0]?.[0], seat: 0, ...from });
  const { game = "", level, seat } = bout;
  const rules = (bout.rules ?? {}) as Record<string, unknown>;
  const { seats: counts = [], hasDeck, endsItself, friendlyOnly = [] } = specOf(game) ?? {};
  const options = roomOptions(game).filter(
    ({ key, choices }) => key !== endsItself && (choices || !friendlyOnly.includes(key)),
  );
  const set = (changes: Partial<NewBout>) => setBout({ ...bout, ...changes });
  const setRule = (key: string, value: unknown) => set({ rules: { ...rules, [key]: value } });
  const chosen: Record<string, unknown> = {};
  for (const { key, usual } of options) chosen[key] = rules[key] ?? usual;
  const begin = async () => (await askOrSay("sparring", { ...bout, rules: chosen })) && practise("spar");
  const choices = (
    <div class="choices">
      {!from && (
        <Swash tone="grey" label={t.brush.carryOn} note={t.resume} onPress={() => practise("spar")} />
      )}
      <Swash tone="red" preferred label={t.brush.begin} onPress={begin} />
    </div>
  );
  return (
    <Dialog title={t.brush.sparring} kind="match-dialog wide" corner={choices} onClose={onClose}>
      <div class="room-form">
        {!from && (
          <Choice
            name={t.game}
            choices={games}
            value={game}
            onChoose={(next) => setBout({ level, game: next, seat: 0 })}
          />
        )}
        <Choice
          name={t.bots}
          choices={Object.entries(t.botLevels) as [NewBout["level"], string][]}
          value={level}
          onChoose={(next) => set({ level: next })}
        />
        {!hasDeck && !from && (
          <Choice
            name={t.seat}
            choices={t.order.map((name, at): [number | undefined, string] => [at, name])}
            value={seat}
            onChoose={(next) => set({ seat: next })}
          />
        )}
        {counts.length > 1 && (
          <Choice
            name={t.seats}
            choices={counts.map((one): [number, string] => [one, String(one)])}
            value={bout.seats ?? Math.max(...counts)}
            onChoose={(seats) => set({ seats })}
          />
        )}
        {options.map(
          ({ key, name, choices: values }) =>
            values && (
              <Choice
                key={key}
                name={name}
                choices={values}
                value={chosen[key]}
                onChoose={(value) => setRule(key, value)}
              />
            ),
        )}
        {options.some((one) => !one.choices) && (
          <Field name={t.others}>
            {options.map(
              ({ key, name, choices: values }) =>
                !values && (
                  <Tick
                    key={key}
                    label={name}
                    on={chosen[key] === true}
                    onPress={() => setRule(key, !chosen[key])}
                  />
                ),
            )}
          </Field>
        )}
      </div>
    </Dialog>
  );
}
