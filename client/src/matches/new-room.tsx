import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { roomOptions } from "../games/registry";
import { gameName, specOf } from "../games/specs";
import { Swash, Tick } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { enterMatch, player } from "../net/hall";
import type { Match, OpenRoom } from "../net/wire.gen";
import { Choice, Field } from "./controls";
import { words } from "./words";

const HANDS = [1, 2, 4, 8, 16, 32];
const MINUTES = [0, 30, 60, 120];
const TURN_SECONDS = [15, 60, 120];
const BANK_MINUTES = [5, 20, 40];

const figures = (all: number[]) => all.map((one): [number, string] => [one, String(one)]);

interface NewRoomProps {
  club?: string;
  /** Another thing to do with the choices. */
  also?(room: OpenRoom): ComponentChildren;
  onClose(): void;
}

export function NewRoom({ club, also, onClose }: NewRoomProps) {
  const t = words();
  const games = (player.value?.games ?? []).map(({ game }): [string, string] => [game, gameName(game)]);
  const [game, setGame] = useState(player.value?.last_game ?? "");
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [chosenSeats, setSeats] = useState<number | null>(null);
  const [chosenHands, setHands] = useState(4);
  const [minutes, setMinutes] = useState(0);
  const [turnSeconds, setTurnSeconds] = useState<number | null>(null);
  const [bots, setBots] = useState<Match["bots"]>("adept");
  const [watchable, setWatchable] = useState(true);
  const [draws, setDraws] = useState(false);
  const { seats: counts = [], endsItself, partners, hasBank } = specOf(game) ?? {};
  const options = roomOptions(game);
  const seats = chosenSeats ?? Math.max(...counts);
  const rules: Record<string, unknown> = {};
  for (const { key, usual } of options) rules[key] = chosen[key] ?? usual;
  const hands = minutes || (endsItself && rules[endsItself]) ? 0 : chosenHands;
  const set = (key: string, value: unknown) => setChosen({ ...chosen, [key]: value });
  const chooseGame = (id: string) => {
    setGame(id);
    setChosen({});
    setSeats(null);
    setTurnSeconds(null);
  };
  const times = hasBank
    ? BANK_MINUTES.map((one): [number, string] => [one * 60, t.minutes(one)])
    : TURN_SECONDS.map((one): [number, string] => [one, t.seconds(one)]);
  const timing = { minutes, turn_seconds: turnSeconds };
  const manner = { bots, watchable, draws_seats: draws && partners };
  const room: OpenRoom = { t: "openroom", game, rules, seats, hands, ...timing, ...manner };
  return (
    <Dialog
      title={t.brush.create}
      kind="match-dialog wide"
      onClose={onClose}
      corner={
        <div class="choices">
          {also?.(room)}
          <Swash tone="red" preferred label={t.brush.open} onPress={() => enterMatch({ ...room, club })} />
        </div>
      }
    >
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
          name={t.length}
          choices={MINUTES.map((one): [number, string] => [one, one ? t.minutes(one) : t.playedOut])}
          value={minutes}
          onChoose={setMinutes}
        />
        <Choice<number | null>
          name={hasBank ? t.bank : t.turn}
          choices={[[null, t.usualTime], ...times, [0, t.untimed]]}
          value={turnSeconds}
          onChoose={setTurnSeconds}
        />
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
          {partners && <Tick label={t.drawsSeats} on={draws} onPress={() => setDraws(!draws)} />}
          <Tick label={t.watchable} on={watchable} onPress={() => setWatchable(!watchable)} />
        </Field>
      </div>
    </Dialog>
  );
}
