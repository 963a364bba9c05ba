/** A club's front page: its notice, its tables, and who is here. */
import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { Chip, STOP, TextField } from "../matches/controls";
import { NewRoom } from "../matches/new-room";
import { termsOf } from "../matches/terms";
import { words as matchWords } from "../matches/words";
import { enterMatch } from "../net/hall";
import type { OpenRoom } from "../net/wire.gen";
import { words as hallWords } from "../text/words";
import { askFirst, type Club, dismiss, show } from "./orders";
import type { OpenTable } from "./types.gen";
import { words } from "./words";

const MOST_FACES = 40;

export function Tables({ club }: { club: Club }) {
  const t = words();
  const saving = (room: OpenRoom) =>
    club.isAdmin && <Swash label={t.brush.keep} onPress={() => show(<Saving club={club} room={room} />)} />;
  return (
    <>
      {club.notice && (
        <p class="match-notice" {...STOP}>
          {club.notice}
        </p>
      )}
      <ul class="match-list">
        {club.tables.map((table) => (
          <Table key={table.code} table={table} />
        ))}
      </ul>
      {club.tables.length === 0 && <p class="note">{t.noTables}</p>}
      {club.presets.length > 0 && <h3>{t.presets}</h3>}
      <ul class="match-list">
        {club.presets.map(({ name, room }) => (
          <li key={name}>
            <span class="match-who">
              <b>{name}</b>
              <p class="note">{termsOf(room)}</p>
            </span>
            {club.isAdmin && (
              <Chip
                about={name}
                onPress={() => askFirst(t.dropping(name), () => club.order({ t: "DropPreset", name }))}
              >
                {t.drop}
              </Chip>
            )}
            <Chip isMain about={name} onPress={() => enterMatch({ ...room, club: club.id })}>
              {t.openIt}
            </Chip>
          </li>
        ))}
      </ul>
      <div class="choices">
        <Swash
          tone="red"
          preferred
          label={t.brush.newTable}
          onPress={() => show(<NewRoom club={club.id} also={saving} onClose={dismiss} />)}
        />
      </div>
      <h3>{t.here(club.here.length, club.sign.members)}</h3>
      <p class="club-faces" {...STOP}>
        {club.here.slice(0, MOST_FACES).map(({ id, name, avatar }) => (
          <span key={id}>
            <Avatar figure={avatar} />
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
    </>
  );
}

function Table({ table }: { table: OpenTable }) {
  const t = words();
  const { code, game, phase, seats, chairs, has_seat, watchable, played, hands } = table;
  const names = chairs.map(({ name, bot }) => (bot ? `${name} (${hallWords().bot})` : name));
  return (
    <li {...(has_seat || watchable ? {} : STOP)}>
      <span class="match-who">
        <b>{gameName(game)}</b>
        {has_seat && <span class="tag red">{matchWords().short(chairs.length, seats - chairs.length)}</span>}
        {phase === "playing" && (
          <span class="tag">{matchWords().handOf(Math.min(played + 1, hands || Infinity), hands)}</span>
        )}
        <p class="note">{names.join(t.comma)}</p>
      </span>
      {(has_seat || watchable) && (
        <Chip isMain={has_seat} about={gameName(game)} onPress={() => enterMatch({ t: "enterroom", code })}>
          {has_seat ? t.sit : t.watch}
        </Chip>
      )}
    </li>
  );
}

function Saving({ club, room }: { club: Club; room: OpenRoom }) {
  const t = words();
  const [name, setName] = useState(gameName(room.game));
  const save = async () => (await club.order({ t: "SavePreset", preset: { name, room } })) && dismiss();
  return (
    <Dialog title={t.brush.keep} kind="match-dialog match-form" onClose={dismiss}>
      <p class="note">{termsOf(room)}</p>
      <TextField label={t.presetName} value={name} onInput={setName} />
      <div class="choices">
        <Swash tone="red" preferred label={t.brush.confirm} onPress={save} />
      </div>
    </Dialog>
  );
}
