/** 杀法. */
import { act } from "../../net/hall";
import type { PuzzleProps } from "../../practice/parts";
import { Board } from "./board";
import { MoveList } from "./record";
import { words } from "./study-words";
import type { MateView } from "./types.gen";
import { menAfter } from "./view";

export function Puzzle({ view, isOpen, hint, sent }: PuzzleProps<MateView>) {
  const { start, plies, choices } = view;
  const moves = [...plies.map(({ move }) => move), ...(sent ? [sent.slice(-4)] : [])];
  return (
    <>
      <Board
        men={menAfter(start, moves)}
        side={0}
        playing={isOpen}
        choices={choices.split(" ")}
        hint={hint?.slice(-4)}
        lastMove={moves[moves.length - 1]}
        checked={!sent && plies[plies.length - 1]?.check ? plies.length % 2 : null}
        onMove={(move) => act(`move ${move}`)}
      />
      <aside class="scoresheet puzzle-sheet">
        <div class="scoresheet-moves">
          <MoveList view={view} />
          <p class="note">{words().mateIn(view.moves)}</p>
        </div>
      </aside>
    </>
  );
}
