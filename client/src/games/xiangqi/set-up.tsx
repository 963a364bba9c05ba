/** 摆棋: choose a piece, and then its points. The hall says whether the position can be. */
import { useState } from "preact/hooks";
import { Lettered } from "../../ink/button";
import { Slip } from "../../people/parts";
import { askOrSay } from "../../practice/asking";
import { Frame } from "../../practice/frame";
import { Board, nameOf } from "./board";
import { Piece } from "./piece";
import { words } from "./study-words";
import type { BoardAnswer } from "./types.gen";
import { OPENING } from "./variations";
import { FILES, type Man, menAfter } from "./view";

const BARE = "3k5/9/9/9/9/9/9/9/9/4K4";

interface SetUpProps {
  men: Man[];
  turn: number;
  onDone(fen: string): void;
  onClose(): void;
}

function fenOf(men: Man[], turn: number): string {
  const letterOn = (point: string) => men.find((man) => man.point === point)?.letter ?? ".";
  const rows = [..."9876543210"].map((rank) => [...FILES].map((file) => letterOn(file + rank)).join(""));
  return `${rows.join("/").replace(/\.+/g, (gap) => `${gap.length}`)} ${"wb"[turn]}`;
}

export function SetUp({ men: before, turn: first, onDone, onClose }: SetUpProps) {
  const t = words();
  const [men, setMen] = useState(before.filter(({ taken }) => !taken));
  const [turn, setTurn] = useState(first);
  const [letter, choose] = useState("R");
  const put = (point: string) => {
    const isThere = men.some((man) => man.point === point && man.letter === letter);
    const others = men.filter((man) => man.point !== point && !(man.letter === letter && /k/i.test(letter)));
    setMen(letter && !isThere ? [...others, { id: letter + point, letter, point, taken: false }] : others);
  };
  const finish = async () => {
    const checked = await askOrSay<BoardAnswer>("study/xiangqi", { fen: fenOf(men, turn) });
    if (checked) onDone(checked.fen);
  };
  return (
    <Frame game="xiangqi" tools={<Lettered label={t.brush.done} onPress={finish} />} onLeave={onClose}>
      <Board
        men={men}
        side={0}
        playing
        choices={null}
        lastMove={undefined}
        checked={null}
        onMove={put}
        onPoint={put}
      />
      <aside class="scoresheet study-sheet piece-box">
        {[..."KABNRCPkabnrcp"].map((one) => (
          <button
            key={one}
            type="button"
            aria-label={nameOf(one)}
            aria-pressed={one === letter}
            onClick={() => choose(one)}
          >
            <Piece letter={one} />
          </button>
        ))}
      </aside>
      <aside class="study-side">
        <nav>
          <Slip label={t.erase} pressed={!letter} onPress={() => choose("")} />
          <Slip label={t.toMove[turn] ?? ""} onPress={() => setTurn(1 - turn)} />
          <Slip label={t.clear} onPress={() => setMen(menAfter(BARE, []))} />
          <Slip label={t.opening} onPress={() => setMen(menAfter(OPENING, []))} />
        </nav>
      </aside>
    </Frame>
  );
}
