import type { JSX } from "preact";
import { gameName, specOf } from "../../games/specs";
import type { Arena } from "../../net/arena";
import { sign } from "../../net/sign";
import { words as hallWords } from "../../text/words";
import { askHall, useScreen } from "../api";
import { Check, type Fields } from "../asking";
import { Field } from "../form";
import { Loaded } from "../parts";
import type { SettingsScreen } from "../types.gen";
import { SheetForm } from "./sheet-form";
import { words } from "./words";

type Key = keyof ReturnType<typeof words>["keys"];

const SIGN: Key[] = ["name", "emblem", "welcome"];
const SWITCHES: Key[] = ["rewards", "always_apart"];

/** The fields of one page of settings. Those that the config file has set are shown, and never sent. */
export function fieldsFor({ values, pinned }: SettingsScreen) {
  const t = words();
  const all = values as Record<Key, unknown>;
  const label = (key: Key) => t.keys[key] + (pinned.includes(key) ? t.isPinned : "");
  return {
    text: (key: Key, more: JSX.IntrinsicElements["input"] = {}) => (
      <Field
        key={key}
        label={label(key)}
        name={key}
        defaultValue={[all[key]].flat().join(", ")}
        disabled={pinned.includes(key)}
        {...more}
      />
    ),
    check: (key: Key) => (
      <Check key={key} label={label(key)} name={key} on={all[key] === true} disabled={pinned.includes(key)} />
    ),
    save(changes: Partial<Record<Key, unknown>>) {
      const free: Record<string, unknown> = {};
      for (const [key, value] of Object.entries(changes)) if (!pinned.includes(key)) free[key] = value;
      return askHall("settings", free);
    },
  };
}

export function SettingsTab() {
  return (
    <Loaded answer={useScreen<SettingsScreen>("settings")}>{(screen) => <Settings screen={screen} />}</Loaded>
  );
}

function Settings({ screen }: { screen: SettingsScreen }) {
  const t = words();
  const { text, check, save } = fieldsFor(screen);
  const saveSign = async (fields: Fields) => {
    const [name, emblem, welcome] = SIGN.map(fields.text);
    const answer = await save({ name, emblem, welcome });
    if (!answer.denial && fields.has("name")) sign.value = { ...sign.value, name };
    return answer;
  };
  const savePlay = (fields: Fields) =>
    save({
      starting_gold: fields.number("starting_gold"),
      rewards: fields.has("rewards"),
      always_apart: fields.has("always_apart"),
    });
  const saveAddress = (fields: Fields) =>
    save({
      public_url: fields.text("public_url"),
      trusted_proxies: fields
        .text("trusted_proxies")
        .split(/[\s,，]+/)
        .filter(Boolean),
      local_name: fields.text("local_name").trim().toLowerCase(),
    });
  return (
    <>
      <p class="note">{t.fileWins}</p>
      <SheetForm title={t.sections.sign} send={saveSign}>
        {SIGN.map((key) => text(key))}
      </SheetForm>
      <Games screen={screen} />
      <SheetForm title={t.sections.play} send={savePlay}>
        {text("starting_gold", { type: "number", min: 0, required: true })}
        {SWITCHES.map(check)}
      </SheetForm>
      <SheetForm title={t.sections.address} send={saveAddress}>
        <p class="note">{t.addressNote}</p>
        {text("local_name")}
        {text("public_url", { placeholder: "https://hall.example.com" })}
        {text("trusted_proxies")}
      </SheetForm>
      <SheetForm
        title={t.sections.password}
        send={(fields) => askHall("password", { text: fields.text("password") })}
      >
        <Field label={t.newPassword} name="password" type="password" autocomplete="new-password" required />
        <p class="note">{t.passwordNote}</p>
      </SheetForm>
      {screen.starts_with_windows !== null && (
        <SheetForm title="Windows" send={(fields) => askHall("start-with-windows", { on: fields.has("on") })}>
          <Check label={t.startWithWindows} name="on" on={screen.starts_with_windows} />
        </SheetForm>
      )}
    </>
  );
}

function Games({ screen }: { screen: SettingsScreen }) {
  const t = words();
  const { closed, turn_seconds } = screen.values as {
    closed: string[];
    turn_seconds: Record<string, number>;
  };
  const games = Object.entries(screen.arenas);
  const isPinned = screen.pinned.includes("closed");
  const isTimePinned = (game: string) => screen.pinned.includes(`turn_seconds.${game}`);
  const send = (fields: Fields) => {
    const names = games.flatMap(([game, arenas]) => [
      game,
      ...arenas.slice(1).map((arena) => `${game}.${arena}`),
    ]);
    const seconds: Record<string, number> = {};
    for (const [game] of games) if (!isTimePinned(game)) seconds[game] = fields.number(`seconds.${game}`);
    return fieldsFor(screen).save({
      closed: names.filter((name) => !fields.has(name)),
      turn_seconds: seconds,
    });
  };
  const opening = (name: string, label: string) => (
    <Check key={name} label={label} name={name} on={!closed.includes(name)} disabled={isPinned} />
  );
  return (
    <SheetForm title={t.keys.closed + (isPinned ? t.isPinned : "")} send={send}>
      {games.map(([game, arenas]) => (
        <fieldset key={game} class="game-row" aria-label={gameName(game)}>
          <b>{opening(game, gameName(game))}</b>
          {arenas
            .slice(1)
            .map((arena) => opening(`${game}.${arena}`, hallWords().brush.arenas[arena as Arena["id"]]))}
          <Field
            label={
              (specOf(game)?.hasBank ? t.bankSeconds : t.keys.turn_seconds) +
              (isTimePinned(game) ? t.isPinned : "")
            }
            name={`seconds.${game}`}
            type="number"
            min={1}
            max={86_400}
            defaultValue={`${turn_seconds[game]}`}
            disabled={isTimePinned(game)}
            required
          />
        </fieldset>
      ))}
    </SheetForm>
  );
}
