import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { OnBack } from "../../browser/back";
import { preference } from "../../browser/preference";
import { onTv } from "../../browser/tv";
import { Swash } from "../../ink/button";
import { toast } from "../../ink/toast";
import { sound } from "../../sound/speaker";
import { words as boardWords } from "../boardgame/words";
import { usePointer } from "./aiming";
import { Grid } from "./grid";
import { CENTRE, POINTS, placeOf } from "./points";
import { words } from "./words";
import "../boardgame/table.css";
import "./board.css";

export const showsNumbers = preference("gomoku-numbers", false);

interface BoardProps {
  /** In order, from black's first. */
  stones: readonly string[];
  /** Numbers the stones from this one on, whatever the player's preference. */
  numberedFrom?: number;
  five: readonly string[];
  forbidden?: readonly string[];
  hint?: string;
  /** Of the player's next stone, which they may aim even while they wait. Null if they have none to place. */
  colour: number | null;
  isOnTurn: boolean;
  onPlace(point: string): void;
  /** Buttons that stand in the place of 落子 while nothing is aimed. */
  children?: ComponentChildren;
}

function at(point: string) {
  const { x, y } = placeOf(point);
  return { transform: `translate(${100 * x}%, ${100 * y}%)` };
}

const stoneClass = (colour: number | null) => (colour ? "stone white" : "stone");

export function Board(props: BoardProps) {
  const { stones, five, forbidden = [], hint, colour, isOnTurn, onPlace, children } = props;
  const { numberedFrom = showsNumbers.value ? 0 : Infinity } = props;
  const t = words();
  const [picked, pick] = useState<string | null>(null);
  const isForbidden = (point: string) => isOnTurn && forbidden.includes(point);
  const isOpen = (point: string) => colour !== null && !stones.includes(point) && !isForbidden(point);
  const aim = picked && isOpen(picked) ? picked : null;
  const { listeners, isByMouse } = usePointer((point) => isOpen(point) && pick(point));
  const place = (point: string) => {
    pick(null);
    onPlace(point);
  };
  const press = (point: string, click: MouseEvent) => {
    if (isForbidden(point)) toast(t.isForbidden);
    if (!isOpen(point)) return pick(null);
    // A remote that is also a pointer is no steadier than a finger.
    if (isOnTurn && (point === aim || (isByMouse(click) && !onTv))) return place(point);
    pick(point);
    sound("pick");
  };
  const label = (point: string) => {
    const what = stones.includes(point)
      ? t.colours[stones.indexOf(point) % 2]
      : forbidden.includes(point) && t.forbidden;
    return what ? `${point} ${what}` : point;
  };
  const last = stones[stones.length - 1];
  return (
    <>
      <section class={colour === null ? "board idle" : "board"} aria-label={boardWords().board}>
        <div class="crossings" {...listeners}>
          {useMemo(
            () => (
              <Grid />
            ),
            [],
          )}
          {aim && <Sights point={aim} colour={colour} />}
          {forbidden.map((point) => (
            <i key={point} class="on-crossing forbidden" style={at(point)} />
          ))}
          {stones.map((point, ply) => (
            <span
              key={point}
              class={`on-crossing laid${five.includes(point) ? " in-five" : point === last ? " latest" : ""}`}
              style={at(point)}
            >
              <i
                class={stoneClass(ply % 2)}
                data-number={ply >= numberedFrom ? ply - numberedFrom + 1 : undefined}
              />
            </span>
          ))}
          {hint && <i class="on-crossing hinted" style={at(hint)} />}
          {POINTS.map((point) => (
            <button
              key={point}
              type="button"
              class="crossing"
              data-point={point}
              data-preferred={point === (last ?? CENTRE) ? 1 : undefined}
              disabled={colour === null}
              aria-label={label(point)}
              aria-pressed={point === aim}
              onClick={(click) => press(point, click)}
            />
          ))}
        </div>
      </section>
      <div class="stone-controls">
        {aim && isOnTurn ? (
          <Swash tone="red" label={t.brush.place} note={aim.toUpperCase()} onPress={() => place(aim)} />
        ) : (
          children
        )}
      </div>
      {aim && <OnBack onBack={() => pick(null)} />}
    </>
  );
}

/** The aimed stone, and its file and rank lit from edge to edge, which a finger cannot hide. */
function Sights({ point, colour }: { point: string; colour: number | null }) {
  const { x, y } = placeOf(point);
  return (
    <>
      <i class="sight file" style={{ transform: `translateX(${100 * x}%)` }} />
      <i class="sight rank" style={{ transform: `translateY(${100 * y}%)` }} />
      <span class="on-crossing aimed" style={at(point)}>
        <i class={stoneClass(colour)} />
      </span>
    </>
  );
}
