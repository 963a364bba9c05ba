/** 连攻. */
import { act } from "../../net/hall";
import type { PuzzleProps } from "../../practice/parts";
import { Board } from "./board";
import type { ThreatsView } from "./types.gen";
import { words } from "./words";
import "./table.css";

const pointOf = (action: string) => action.replace("move ", "");

export function Puzzle({ view, isOpen, hint, sent }: PuzzleProps<ThreatsView>) {
  const t = words();
  const { given, moves, five } = view;
  const stones = sent ? [...view.stones, pointOf(sent)] : view.stones;
  return (
    <>
      <Board
        stones={stones}
        numberedFrom={given}
        five={five}
        hint={hint && pointOf(hint)}
        colour={isOpen ? given % 2 : null}
        isOnTurn={isOpen}
        onPlace={(point) => act(`move ${point}`)}
      />
      <aside class="scoresheet puzzle-sheet">
        <div class="scoresheet-moves">
          <p class="threats-task">
            {t.winIn(given % 2, moves)} {isOpen && <b>{t.movesLeft(moves - (stones.length - given) / 2)}</b>}
          </p>
        </div>
      </aside>
    </>
  );
}
