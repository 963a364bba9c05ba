import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useShortcuts } from "../../browser/shortcuts";
import { Fan } from "../../ink/card";
import { Dialog } from "../../ink/dialog";
import { toast } from "../../ink/toast";
import { act } from "../../net/hall";
import { sortByCount } from "../cards";
import type { Choice } from "./choice";
import { prepareHints } from "./prepare-hints";
import { isRefusal, type Play, type Rulebook } from "./rulebook";
import { TurnButtons } from "./turn-buttons";
import { words } from "./words";

interface PlayControlsProps {
  book: Rulebook;
  choice: Choice;
  deadline: number;
  nameOf(play: Play, cards: number): string;
  /** The game's words for each refusal. */
  reasons: Record<string, string>;
}

/** 不出, 提示 and 出牌, for the player on turn. */
export function PlayControls({ book, choice, deadline, nameOf, reasons }: PlayControlsProps) {
  const t = words();
  const stuck = book.stuck();
  useEffect(() => prepareHints(book), [book]);
  const verdict = choice.cards.length > 0 ? book.judge(choice.cards) : null;
  const legal = verdict && !isRefusal(verdict) ? verdict : null;
  const readings = (legal && book.readings?.(choice.cards)) || [];
  const [asking, setAsking] = useState(false);
  const play = () => {
    if (!verdict) toast(t.chooseCards);
    else if (isRefusal(verdict)) toast(reasons[verdict.code] ?? t.refusals.no_such_play);
    else if (readings.length > 1) setAsking(true);
    else act(readings[0]?.action ?? `play ${choice.cards.join(" ")}`);
  };
  const pass = () => {
    if (book.againstPassing) return toast(reasons[book.againstPassing] ?? t.refusals.must_lead);
    if (choice.hinted) choice.lower();
    act("pass");
  };
  const playChosen = verdict ? play : undefined;
  useShortcuts({ " ": playChosen, p: book.leading ? undefined : pass, h: choice.hint });
  useRightClick(playChosen);
  if (asking && readings.length > 1)
    return (
      <Dialog title={t.brush.whichWay} onClose={() => setAsking(false)}>
        {readings.map(({ play, action, shown }) => (
          <button
            key={action}
            type="button"
            class="way-to-play"
            data-preferred={1}
            onClick={() => act(action)}
          >
            <Fan cards={sortByCount(shown)} />
            <b class="brush">{nameOf(play, shown.length)}</b>
          </button>
        ))}
      </Dialog>
    );
  return (
    <TurnButtons
      deadline={deadline}
      stuck={stuck}
      mustPlay={book.againstPassing !== null}
      playName={legal ? nameOf(legal, choice.cards.length) : undefined}
      onPass={book.leading ? undefined : pass}
      onHint={choice.hint}
      onPlay={play}
    />
  );
}

function useRightClick(action: (() => void) | undefined): void {
  useLayoutEffect(() => {
    // Not `contextmenu`, which a long touch also sends.
    const press = (event: MouseEvent) =>
      event.button === 2 && !document.querySelector("[role=dialog]") && action?.();
    addEventListener("mousedown", press);
    return () => removeEventListener("mousedown", press);
  });
}
