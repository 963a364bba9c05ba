import { useEffect, useState } from "preact/hooks";
import { Refresh } from "../connection";
import { Lettered, Swash } from "../ink/button";
import { toast } from "../ink/toast";
import type { Answer } from "../net/ask";
import { player } from "../net/hall";
import { sound } from "../sound/speaker";
import { words as hallWords } from "../text/words";
import { askSlowly, useActions } from "./asking";
import { Denied, Frame, leave } from "./frame";
import { practise } from "./opened";
import { usePuzzle } from "./parts";
import type { Tried } from "./types.gen";
import { explain, words } from "./words";

export function PuzzleScreen({ game, number }: { game: string; number: number }) {
  const t = words();
  const send = (actions: string[], wants_hint: boolean) =>
    askSlowly<Tried>(`puzzles/${game}`, { number, actions, wants_hint });
  const next = () => practise(`${game}${number + 2}`);
  return <Attempting game={game} caption={() => t.level(number + 1)} send={send} onNext={next} />;
}

interface AttemptingProps {
  game: string;
  caption(tried: Tried): string;
  send(actions: string[], wantsHint: boolean): Promise<Answer<Tried>>;
  onNext?(): void;
  onLeave?(): void;
}

/** The hall keeps nothing of a try: each question has all of the player's actions. */
export function Attempting({ game, caption, send, onNext, onLeave = leave }: AttemptingProps) {
  const t = words();
  const part = usePuzzle(game);
  const [known, setKnown] = useState<{ actions: string[]; answer: Answer<Tried>; hinted: boolean }>();
  const [sent, setSent] = useState<string>();
  const go = async (actions: string[], hinted = false, action = "") => {
    if (sent !== undefined) return;
    setSent(action);
    const answer = await send(actions, hinted);
    setSent(undefined);
    if (answer.denial && known?.answer.body) return toast(explain(answer.denial));
    setKnown({ actions, answer, hinted });
    const { attempt, prize } = answer.body ?? {};
    if (hinted && attempt?.status === "open" && !attempt.hint) toast(t.noWin);
    if (action) sound(attempt?.status === "solved" ? "seal" : "card");
    if (prize?.gold && player.value) player.value = { ...player.value, gold: player.value.gold + prize.gold };
  };
  const actions = known?.actions ?? [];
  useEffect(() => void go([]), []);
  useActions((action) => void go([...actions, action], false, action));
  if (part === "failed") return <Refresh why={hallWords().offline} onClose={onLeave} />;
  if (known?.answer.denial) return <Denied denial={known.answer.denial} />;
  const tried = known?.answer.body;
  const status = tried?.attempt.status ?? "open";
  const undo = () => go(actions.slice(0, -1));
  const tools = (
    <>
      <Lettered label={t.brush.undo} onPress={undo} />
      <Lettered label={t.brush.again} onPress={() => go([])} />
      <Lettered label={t.brush.hint} onPress={() => go(actions, true)} />
    </>
  );
  return (
    <Frame game={game} tools={tools} onLeave={onLeave}>
      {tried && part && (
        <part.Puzzle
          view={tried.attempt.view}
          isOpen={status === "open" && !sent}
          hint={(known?.hinted && !sent && tried.attempt.hint) || undefined}
          sent={sent || undefined}
        />
      )}
      {tried && (
        <div class={`puzzle-note plate ${status}`}>
          <p role="status">
            {status === "open" ? caption(tried) : <b class="brush">{t.brush[status]}</b>}{" "}
            {tried.prize.gold && t.prize(tried.prize.gold)}
          </p>
          {status === "failed" && <Swash tone="red" preferred label={t.brush.undo} onPress={undo} />}
          {status === "solved" && (
            <Swash
              tone="red"
              preferred
              label={onNext ? t.brush.next : t.brush.back}
              onPress={onNext ?? onLeave}
            />
          )}
        </div>
      )}
    </Frame>
  );
}
