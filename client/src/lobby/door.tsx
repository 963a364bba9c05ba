import type { ComponentChildren } from "preact";
import { gameOf } from "../games/registry";
import { gameName } from "../games/specs";
import { HUES, type Hue } from "../ink/art/hues";
import type { Who } from "../ink/art/people/names";
import { Fan } from "../ink/card";
import { Picture } from "../ink/picture";
import { crowd } from "../net/hall";
import { words } from "../text/words";
import "./door.css";

interface DoorProps {
  name: string;
  hue: Hue;
  who: Who;
  kind: string;
  /** What the figure holds out. */
  emblem?: ComponentChildren;
  preferred?: boolean;
  onPress(): void;
  /** The small print. */
  children: ComponentChildren;
}

/** A doorway with a cusped head (壸门), and someone standing in it. */
export function Door({ name, hue, who, kind, emblem, preferred, onPress, children }: DoorProps) {
  const [, middle, dark] = HUES[hue];
  return (
    <button
      type="button"
      class={`door ${kind}`}
      style={{ "--hue": middle, "--shade": dark, "--letters": Math.max(3, name.length) }}
      data-preferred={preferred ? 1 : undefined}
      onClick={onPress}
    >
      <span class="doorway">
        <Picture kind="hills" of={["hills", hue]} />
        <Picture kind="moon" of={["moon"]} />
        <Picture kind="bust" of={["bust", who, "left"]} />
        <span class="door-sign">
          {emblem}
          <span class="door-name brush gilded">{name}</span> <span class="door-note">{children}</span>
        </span>
      </span>
    </button>
  );
}

export function Emblem({ game }: { game: string }) {
  const Drawn = gameOf(game)?.door.emblem ?? [];
  return (
    <span class="emblem" aria-hidden="true">
      {Array.isArray(Drawn) ? <Fan cards={Drawn} /> : <Drawn />}
    </span>
  );
}

export function GameDoor({ game, last, onPress }: { game: string; last?: boolean; onPress(): void }) {
  const t = words();
  const door = gameOf(game)?.door;
  const people = crowd.value[game]?.reduce((sum, count) => sum + count, 0);
  if (!door) return null;
  return (
    <Door
      name={gameName(game)}
      hue={door.hue}
      who={door.who}
      kind="game"
      emblem={<Emblem game={game} />}
      onPress={onPress}
    >
      {last && <span>{t.lastPlayed} </span>}
      {people !== undefined && <span>{t.playing(people)}</span>}
    </Door>
  );
}
