import { Refresh } from "../connection";
import { words as hallWords } from "../text/words";
import { Dojo } from "./dojo";
import { practise, practising } from "./opened";
import { useStudy } from "./parts";
import { PuzzleScreen } from "./puzzle";
import { SparringScreen } from "./sparring";
import "./practice.css";

/** A page is `spar`, `redoHAND`, `studyGAME`, or a game and a level such as `game12`. Any other is the front. */
export function Practising() {
  const page = practising.value ?? "";
  const [, kind, rest = ""] = /^(spar|redo|study)(.*)/.exec(page) ?? [];
  const [, game, level] = /^([a-z]+)(\d{1,4})$/.exec(page) ?? [];
  if (kind === "study") return <StudyScreen key={rest} game={rest} />;
  if (kind) return <SparringScreen redo={rest} />;
  return game ? <PuzzleScreen key={page} game={game} number={Number(level) - 1} /> : <Dojo />;
}

function StudyScreen({ game }: { game: string }) {
  const part = useStudy(game);
  if (part === "failed") return <Refresh why={hallWords().offline} onClose={() => practise("hall")} />;
  return part && <part.Study />;
}
