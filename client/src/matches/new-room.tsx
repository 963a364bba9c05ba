import { useState } from "preact/hooks";
import { roomOptions } from "../games/registry";
import { gameName, specOf } from "../games/specs";
import { Swash, Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { enterMatch, player } from "../net/hall";
import type { Match } from "../net/wire.gen";
import { Choice, Field } from "./controls";
import { words } from "./words";

const HANDS = [1, 2, 4, 8, 16, 32];
const figures = (all: number[]) => all.map((one): [number, string] => [one, String(one)]);

export function NewRoom({ onClose }: { onClose(): void }) {
  const t = words();
  const games = (player.value?.games ?? []).map(({ game }): [string, string] => [game, gameName(game)]);
  const [game, setGame] = useState(player.value?.last_game ?? "");
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [chosenSeats, setSeats] = useState<number | null>(null);
  const [chosenHands, setHands] = useState(4);
  const [bots, setBots] = useState<Match["bots"]>("adept");
  const [watchable, setWatchable] = useState(true);
  const { seats: counts = [], endsItself } = specOf(game) ?? {};
  const options = roomOptions(game);
  const seats = chosenSeats ?? Math.max(...counts);
  const rules: Record<string, unknown> = {};
  for (const { key, usual } of options) rules[key] = chosen[key] ?? usual;
  const hands = endsItself && rules[endsItself] ? 0 : chosenHands;
  const set = (key: string, value: unknown) => setChosen({ ...chosen, [key]: value });
  const chooseGame = (id: string) => {
    setGame(id);
    setChosen({});
    setSeats(null);
  };
  return (
    <Dialog title={t.brush.create} kind="match-dialog wide" onClose={onClose}>
      <div class="room-form">
        <Choice name={t.game} choices={games} value={game} onChoose={chooseGame} />
        {hands > 0 && <Choice name={t.hands} choices={figures(HANDS)} value={hands} onChoose={setHands} />}
        {counts.length > 1 && (
          <Choice name={t.seats} choices={figures(counts)} value={seats} onChoose={setSeats} />
        )}
        {options.map(
          ({ key, name, choices }) =>
            choices && (
              <Choice
                key={key}
                name={name}
                choices={choices}
                value={rules[key]}
                onChoose={(value) => set(key, value)}
              />
            ),
        )}
        <Choice
          name={t.bots}
          choices={Object.entries(t.levels) as [Match["bots"], string][]}
          value={bots}
          onChoose={setBots}
        />
        <Field name={t.others}>
          {options.map(
            ({ key, name, choices }) =>
              !choices && (
                <Tick key={key} label={name} on={rules[key] === true} onPress={() => set(key, !rules[key])} />
              ),
          )}
          <Tick label={t.watchable} on={watchable} onPress={() => setWatchable(!watchable)} />
        </Field>
      </div>
      <div class="choices">
        <Swash
          tone="red"
          preferred
          label={t.brush.open}
          onPress={() => enterMatch({ t: "openroom", game, rules, seats, hands, bots, watchable })}
        />
      </div>
    </Dialog>
  );
}
