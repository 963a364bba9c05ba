import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import type { Hue } from "../ink/art/hues";
import type { Who } from "../ink/art/people/names";
import { Lettered } from "../ink/button";
import { Gold } from "../ink/gold";
import { type Arena, admits, arenasOf } from "../net/arena";
import { crowd, join } from "../net/hall";
import type { Welcome } from "../net/wire.gen";
import { RulesSheet } from "../table/rules-sheet";
import { grouped } from "../text/numbers";
import { words } from "../text/words";
import { Door } from "./door";
import { Gallery } from "./gallery";
import { QuickStart } from "./quick-start";
import { PeopleOnly } from "./settings";
import "./arenas.css";

const KEEPERS: Record<Arena["id"], { hue: Hue; who: Who }> = {
  wanderer: { hue: "teal", who: "girl" },
  known: { hue: "blue", who: "swordsman" },
  renowned: { hue: "purple", who: "general" },
  legend: { hue: "red", who: "priest" },
  wild: { hue: "teal", who: "hermit" },
  clumped: { hue: "blue", who: "landlord" },
};

interface ArenasProps {
  me: Welcome;
  game: string;
  unfinished: boolean;
  onBack(): void;
}

/** An arena beyond the player's gold can still be pressed, and the hall then says why not. */
export function Arenas({ me, game, unfinished, onBack }: ArenasProps) {
  const t = words();
  const [reading, setReading] = useState(false);
  const arenas = arenasOf(me, game);
  const aside = (
    <>
      <Gold>{grouped(me.gold)}</Gold>
      <Lettered label={t.brush.rules} onPress={() => setReading(true)} />
    </>
  );
  return (
    <Gallery title={gameName(game)} aside={aside} onBack={onBack}>
      <div class={arenas.length > 4 ? "arenas many" : "arenas"}>
        {arenas.map((arena, level) => {
          const people = crowd.value[game]?.[level];
          return (
            <Door
              key={arena.id}
              name={t.brush.arenas[arena.id]}
              {...KEEPERS[arena.id]}
              kind={admits(arena, me.gold) ? "arena admits" : "arena"}
              onPress={() => join({ game, arena: arena.id })}
            >
              <span>
                {t.base} <b>{grouped(arena.base)}</b> · {t.fee} {grouped(arena.fee)}
              </span>
              <Gold>{t.entry(arena.min_gold, arena.max_gold)}</Gold>
              <span>{people !== undefined && t.playing(people)}</span>
            </Door>
          );
        })}
      </div>
      <div class="ways-in">
        <PeopleOnly />
        <QuickStart game={game} unfinished={unfinished} />
      </div>
      {reading && <RulesSheet game={game} onClose={() => setReading(false)} />}
    </Gallery>
  );
}
