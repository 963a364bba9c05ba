import { useState } from "preact/hooks";
import type { Terms } from "../../competitions/types.gen";
import { words as competitionWords } from "../../competitions/words";
import { roomOptions } from "../../games/registry";
import { gameName, SPECS, specOf } from "../../games/specs";
import { askHall, isForClub } from "../api";
import { Asking, Check, type Fields, Select } from "../asking";
import { Field, MOST_GIVEN, Paragraphs } from "../form";
import { explain, words } from "./words";

const PLACES = [1, 2, 3];

export function Making({ path, onClose }: { path: string; onClose(): void }) {
  const t = words();
  const [game, setGame] = useState((SPECS.find(({ partners }) => partners) ?? SPECS[0])?.id ?? "");
  const [chosenFormat, setFormat] = useState<Terms["format"]>("swiss");
  const [chosenSeats, setSeats] = useState<number | null>(null);
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [byTime, setByTime] = useState(false);
  const { seats: counts = [], partners, hasBank } = specOf(game) ?? {};
  const seats = chosenSeats ?? Math.max(...counts);
  const formats = (Object.entries(competitionWords().formats) as [Terms["format"], string][]).filter(
    ([one]) => one !== "round_robin" || seats === (partners ? 4 : 2),
  );
  const format = formats.some(([one]) => one === chosenFormat) ? chosenFormat : "swiss";
  const options = roomOptions(game);
  const chooseGame = (id: string) => {
    setGame(id);
    setSeats(null);
    setChosen({});
  };
  const send = async (fields: Fields, key: string) => {
    const rules: Record<string, unknown> = {};
    for (const { key: name, usual, choices } of options)
      rules[name] = choices ? (chosen[name] ?? usual) : fields.has(name);
    const terms: Terms = {
      title: fields.text("title"),
      notice: fields.text("notice"),
      game,
      rules,
      seats,
      format,
      rounds: fields.number("rounds") || 1,
      finalists: fields.number("finalists") || 8,
      hands: fields.number("hands"),
      minutes: fields.number("minutes"),
      turn_seconds: fields.number("turn") * (hasBank ? 60 : 1) || null,
      takes_entries: fields.has("takes_entries"),
      prizes: fields.numbers("prize").filter(Boolean),
    };
    const answer = await askHall<{ id: string }>(path, { key, terms });
    if (answer.body) location.hash = `/competitions/${answer.body.id}`;
    return answer;
  };
  const whole = (name: string, label: string, least: number, most: number, usual: number) => (
    <Field
      key={name}
      label={label}
      name={name}
      type="number"
      min={least}
      max={most}
      defaultValue={`${usual}`}
      required
    />
  );
  return (
    <Asking title={t.make} send={send} explain={explain} onClose={onClose}>
      <Field label={t.title} name="title" maxLength={30} required />
      <Paragraphs label={t.notice} name="notice" />
      <Select
        label={t.game}
        choices={SPECS.map(({ id, partners }): [string, string] => [
          id,
          `${gameName(id)} (${partners ? t.pairs : t.singles})`,
        ])}
        value={game}
        onChoose={chooseGame}
      />
      {counts.length > 1 && (
        <Select
          label={t.seats}
          choices={counts.map((one): [number, string] => [one, `${one}`])}
          value={seats}
          onChoose={setSeats}
        />
      )}
      {options.map(({ key, name, usual, choices }) =>
        choices ? (
          <Select
            key={game + key}
            label={name}
            choices={choices}
            value={chosen[key] ?? usual}
            onChoose={(value) => setChosen({ ...chosen, [key]: value })}
          />
        ) : (
          <Check
            key={game + key}
            label={name}
            name={key}
            on={usual === true && !specOf(game)?.friendlyOnly.includes(key)}
          />
        ),
      )}
      <Select label={t.format} choices={formats} value={format} onChoose={setFormat} />
      {format.startsWith("swiss") && whole("rounds", t.rounds, 1, 15, 5)}
      {format === "swiss_knockout" && whole("finalists", t.finalists, 2, 128, 8)}
      <Select
        label={t.roundEnds}
        choices={[
          [false, t.byHands],
          [true, t.byTime],
        ]}
        value={byTime}
        onChoose={setByTime}
      />
      {byTime ? whole("minutes", t.minutes, 1, 240, 60) : whole("hands", t.hands, 1, 50, 4)}
      <Field
        key={hasBank}
        label={hasBank ? t.bank : t.turn}
        name="turn"
        type="number"
        min={hasBank ? 1 : 5}
        max={hasBank ? 120 : 600}
      />
      <Check label={t.takesEntries} name="takes_entries" on />
      {!isForClub &&
        PLACES.map((place) => (
          <Field key={place} label={t.prize(place)} name="prize" type="number" min={1} max={MOST_GIVEN} />
        ))}
    </Asking>
  );
}
