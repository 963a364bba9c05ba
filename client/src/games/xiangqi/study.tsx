/** 打谱: a free board with variations, and the engine's opinion. */
import { useEffect, useState } from "preact/hooks";
import { preference } from "../../browser/preference";
import { Lettered } from "../../ink/button";
import type { Answer } from "../../net/ask";
import { Slip } from "../../people/parts";
import { askSlowly } from "../../practice/asking";
import { Frame } from "../../practice/frame";
import { NewBoutDialog } from "../../practice/new-bout";
import { explain } from "../../practice/words";
import { sound } from "../../sound/speaker";
import { Board } from "./board";
import { OpenFile } from "./open-file";
import { MoveList } from "./record";
import { SetUp } from "./set-up";
import { words } from "./study-words";
import type { BoardAnswer, Opinion } from "./types.gen";
import * as variations from "./variations";
import { menAfter, turnIn } from "./view";
import "../../people/people.css";
import "./study.css";

/** Stepping through a game asks for no opinion of the moves passed. */
const SETTLE_MS = 350;

const kept = preference("study", variations.startingAt(variations.OPENING));

function show(tree: variations.Variations): void {
  kept.value = tree;
}

/** What the hall says of the position, or null until it does. */
function useAnswer(
  fen: string,
  moves: string[],
  thinks: boolean,
  isWanted = true,
): Answer<BoardAnswer> | null {
  const key = `${fen} ${moves}`;
  const [heard, setHeard] = useState<{ key: string; answer: Answer<BoardAnswer> }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const look = async () => {
      const answer = await askSlowly<BoardAnswer>("study/xiangqi", { fen, moves, thinks });
      if (timer === undefined) return;
      setHeard({ key, answer });
      if (answer.denial) timer = setTimeout(look, 6 * SETTLE_MS);
    };
    timer = isWanted ? setTimeout(look, thinks ? SETTLE_MS : 0) : undefined;
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [key, isWanted]);
  return isWanted && heard?.key === key ? heard.answer : null;
}

export function Study() {
  const t = words();
  const tree = kept.value;
  const [side, setSide] = useState(0);
  const [thinks, setThinks] = useState(false);
  const [open, setOpen] = useState<"file" | "setUp" | "playOn" | null>(null);
  const close = () => setOpen(null);
  const line = variations.lineTo(tree);
  const moves = line.map(({ move }) => move);
  const [answer, thought] = [useAnswer(tree.start, moves, false), useAnswer(tree.start, moves, true, thinks)];
  const [now, men] = [answer?.body, menAfter(tree.start, moves)];
  const turn = (turnIn(tree.start) + moves.length) % 2;
  const denial = answer?.denial ?? thought?.denial;
  const begin = (next: variations.Variations) => {
    show(next);
    close();
  };
  if (open === "setUp")
    return (
      <SetUp men={men} turn={turn} onDone={(fen) => begin(variations.startingAt(fen))} onClose={close} />
    );
  const play = (move: string) => {
    sound("piece");
    show(variations.withMove(tree, move, now?.choices[move] ?? move));
  };
  const tools = (
    <>
      <Lettered label={t.brush.open} onPress={() => setOpen("file")} />
      <Lettered label={t.brush.setUp} onPress={() => setOpen("setUp")} />
      <Lettered label={t.brush.playOn} onPress={() => setOpen("playOn")} />
    </>
  );
  return (
    <Frame game="xiangqi" tools={tools}>
      <Board
        men={men}
        side={side}
        mover={turn}
        playing
        choices={now ? Object.keys(now.choices) : null}
        hint={thought?.body?.opinion?.line[0]?.move}
        lastMove={moves[moves.length - 1]}
        checked={now?.is_check ? turn : null}
        onMove={play}
      />
      <aside class="scoresheet study-sheet">
        <div class="scoresheet-moves">
          <MoveList view={{ start: tree.start, plies: line.map((one) => ({ ...one, check: false })) }} />
        </div>
        <fieldset class="answers" aria-label={t.answers}>
          {variations.answersTo(tree).map((at) => (
            <Slip key={at} label={tree.branches[at]?.name ?? ""} onPress={() => show({ ...tree, at })} />
          ))}
        </fieldset>
        <nav>
          <Slip label={t.steps.first} onPress={() => show({ ...tree, at: variations.ROOT })} />
          <Slip label={t.steps.back} onPress={() => show(variations.back(tree))} />
          <Slip label={t.steps.next} onPress={() => show(variations.next(tree))} />
          <Slip label={t.steps.last} onPress={() => show(variations.last(tree))} />
        </nav>
      </aside>
      <aside class="study-side">
        <nav>
          <Slip label={t.think} pressed={thinks} onPress={() => setThinks(!thinks)} />
          <Slip label={t.brush.flip} onPress={() => setSide(1 - side)} />
          <Slip label={t.remove} onPress={() => show(variations.withoutMove(tree))} />
        </nav>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and keys must reach that */}
        <div class="study-notes" role="status" tabIndex={0}>
          {denial ? <p>{explain(denial)}</p> : thinks && <Thought opinion={thought?.body?.opinion} />}
          <p>{line.length > 0 ? line[line.length - 1]?.comment : tree.comment}</p>
        </div>
      </aside>
      {open === "file" && <OpenFile onOpen={begin} onClose={close} />}
      {open === "playOn" && now && (
        <NewBoutDialog from={{ game: "xiangqi", seat: turn, start: { fen: now.fen } }} onClose={close} />
      )}
    </Frame>
  );
}

function Thought({ opinion }: { opinion: Opinion | null | undefined }) {
  const t = words();
  if (!opinion) return <p>{opinion === null ? t.over : t.thinking}</p>;
  const { score, chance, mate_in, line } = opinion;
  return (
    <p class="opinion">
      <i class="balance" style={{ backgroundSize: `${100 * chance}% 100%` }} />
      <b>{mate_in === null ? t.lead(score) : t.mates(mate_in)}</b>{" "}
      <span lang="zh-CN">{line.map(({ name }) => name).join(" ")}</span>
    </p>
  );
}
