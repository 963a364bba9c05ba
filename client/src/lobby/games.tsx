import { useState } from "preact/hooks";
import { gameOf } from "../games/registry";
import { gameName } from "../games/specs";
import { Lettered } from "../ink/button";
import { Fan } from "../ink/card";
import { Gold } from "../ink/gold";
import { admits } from "../net/arena";
import { crowd, join } from "../net/hall";
import type { Arena, Welcome } from "../net/wire.gen";
import { grouped } from "../text/numbers";
import { words } from "../text/words";
import "./games.css";

/** A scroll for each game, and beside them the arenas of the one that is unrolled. */
export function Games({ me, onRules }: { me: Welcome; onRules(game: string): void }) {
  const [chosen, choose] = useState(me.last_game);
  const listing = me.games.find(({ game }) => game === chosen) ?? me.games[0];
  return (
    <div class="games">
      <div class="scrolls">
        {me.games.map(({ game }) => (
          <Scroll key={game} id={game} open={game === listing?.game} onOpen={() => choose(game)} />
        ))}
      </div>
      <div class="arenas">
        {listing?.arenas.map((arena, level) => (
          <Plaque
            key={arena.id}
            game={listing.game}
            arena={arena}
            gold={me.gold}
            people={crowd.value[listing.game]?.[level]}
          />
        ))}
        {listing && <Lettered label={words().brush.rules} onPress={() => onRules(listing.game)} />}
      </div>
    </div>
  );
}

/** A press unrolls it. Once unrolled, a press sits down in the arena that suits. */
function Scroll({ id, open, onOpen }: { id: string; open: boolean; onOpen(): void }) {
  const game = gameOf(id);
  const people = crowd.value[id]?.reduce((sum, count) => sum + count, 0);
  if (!game) return null;
  return (
    <button
      type="button"
      class={open ? "scroll open" : "scroll"}
      onClick={open ? () => join({ game: id }) : onOpen}
    >
      <span class="scroll-name brush">{gameName(id)}</span>
      {open && (Array.isArray(game.emblem) ? <Fan cards={game.emblem} /> : <game.emblem />)}
      <span class="note">{people !== undefined && (open ? words().playing(people) : grouped(people))}</span>
    </button>
  );
}

interface PlaqueProps {
  game: string;
  arena: Arena;
  gold: number;
  people: number | undefined;
}

/** An arena beyond the player's gold can still be pressed, and the hall then says why not. */
function Plaque({ game, arena, gold, people }: PlaqueProps) {
  const t = words();
  return (
    <button
      type="button"
      class={admits(arena, gold) ? "arena admits" : "arena"}
      onClick={() => join({ game, arena: arena.id })}
    >
      <span class="arena-facts">
        <span class="arena-name brush">{t.brush.arenas[arena.id]}</span>
        <span class="arena-stakes">
          {t.base} <b>{grouped(arena.base)}</b> · {t.fee} {grouped(arena.fee)}
        </span>
        <span class="arena-crowd note">{people !== undefined && t.playing(people)}</span>
        <Gold>{t.entry(arena.min_gold, arena.max_gold)}</Gold>
      </span>
    </button>
  );
}
