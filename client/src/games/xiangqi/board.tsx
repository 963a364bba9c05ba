import { useState } from "preact/hooks";
import { OnBack } from "../../browser/back";
import { toast } from "../../ink/toast";
import { sound } from "../../sound/speaker";
import { words as boardWords } from "../boardgame/words";
import { useDrag } from "./drag";
import { Grid } from "./grid";
import { faceOf, Piece, sideOf } from "./piece";
import { FILES, type Man } from "./view";
import { words } from "./words";
import "../boardgame/table.css";
import "./board.css";

interface BoardProps {
  men: Man[];
  /** The side that sits at the bottom. */
  side: number;
  /** The side whose pieces may be lifted, if it is not that one. */
  mover?: number;
  /** A move to point out. */
  hint?: string;
  /** Takes every press, in place of lifting and moving. */
  onPoint?(point: string): void;
  /** The player may lift a piece, even while waiting for their turn. */
  playing: boolean;
  /** Null unless it is the player's turn. */
  choices: string[] | null;
  lastMove: string | undefined;
  /** The side whose general is in check. */
  checked: number | null;
  onMove(move: string): void;
}

const POINTS = [...Array(90).keys()].map((index) => `${FILES[index % 9]}${9 - Math.floor(index / 9)}`);
const shift = (x: number, y: number) => ({ transform: `translate(${100 * x}%, ${100 * y}%)` });

export function Board(props: BoardProps) {
  const { men, side, mover = side, hint, playing, choices, lastMove, checked, onMove, onPoint } = props;
  const t = words();
  const points = side ? [...POINTS].reverse() : POINTS;
  const at = (point: string) => shift(points.indexOf(point) % 9, Math.floor(points.indexOf(point) / 9));
  const manOn = (point: string) => men.find((man) => man.point === point && !man.taken);
  const isOwn = (point: string) =>
    playing && !onPoint && men.some((man) => man === manOn(point) && sideOf(man.letter) === mover);
  const [picked, pick] = useState<string | null>(null);
  const lifted = picked && isOwn(picked) ? picked : null;
  const lift = (point: string) => {
    pick(point);
    sound("pick");
  };
  const drop = (from: string, to: string) => {
    if (!choices) return pick(null);
    if (!choices.includes(from + to)) return toast(checked === mover ? t.mustEscape : t.cannotGo);
    pick(null);
    onMove(from + to);
  };
  const press = (point: string) => {
    if (onPoint) onPoint(point);
    else if (point === lifted) pick(null);
    else if (isOwn(point)) lift(point);
    else if (lifted) drop(lifted, point);
  };
  const { drag, listeners } = useDrag({
    pointAt: (x, y) => (Math.abs(x - 4) < 4.5 ? points[9 * Math.round(y) + Math.round(x)] : undefined),
    mayLift: isOwn,
    onLift: lift,
    onDrop: (from, to) => to && !isOwn(to) && drop(from, to),
  });
  return (
    <section class={playing ? "board" : "board idle"} aria-label={boardWords().board}>
      <div class="points" {...listeners}>
        <Grid side={side} />
        {lastMove && <i class="on-point vacated" style={at(lastMove.slice(0, 2))} />}
        {hint?.match(/../g)?.map((point) => (
          <i key={point} class="on-point hinted" style={at(point)} />
        ))}
        {men.map(({ id, letter, point, taken }) => {
          const held = drag?.from === point && !taken ? drag : null;
          const marks = Object.entries({
            dragged: held,
            lifted: point === lifted,
            moved: point === lastMove?.slice(2),
            checked: letter === "Kk"[checked ?? -1],
          }).flatMap(([mark, on]) => (on ? [mark] : []));
          return (
            <span
              key={id}
              class={`on-point man ${taken ? "captured" : marks.join(" ")}`}
              style={held ? shift(held.x, held.y) : at(point)}
            >
              <Piece letter={letter} />
            </span>
          );
        })}
        {points.map((point) => {
          const letter = manOn(point)?.letter;
          const open = choices?.includes(`${lifted}${point}`);
          return (
            <button
              key={point}
              type="button"
              class={open ? (letter ? "point prey" : "point open") : "point"}
              data-point={point}
              data-preferred={point === points[67] ? 1 : undefined}
              disabled={!playing}
              aria-label={[point, letter && nameOf(letter), open && t.mayGo].filter(Boolean).join(" ")}
              aria-pressed={point === lifted}
              onClick={() => press(point)}
            />
          );
        })}
      </div>
      {lifted && <OnBack onBack={() => pick(null)} />}
    </section>
  );
}

export function nameOf(letter: string): string {
  const { colours, pieceNames } = words();
  return `${colours[sideOf(letter)]} ${pieceNames?.[letter.toUpperCase()] ?? faceOf(letter)}`;
}
