/** 残局: the rival's cards lie open across the table. */
import { useMemo } from "preact/hooks";
import { Fan } from "../../ink/card";
import type { PuzzleProps } from "../../practice/parts";
import { sortByRank } from "../cards";
import { useChoice } from "../shedding/choice";
import { PlayControls } from "../shedding/controls";
import { Hand } from "../shedding/hand";
import { type Played, readBack } from "../shedding/history";
import { Pile, Saying } from "../shedding/pile";
import { Cloth } from "../shedding/places";
import { take, tally } from "../shedding/tally";
import { words as shedding } from "../shedding/words";
import { judge } from "./plays";
import { rulebook } from "./rulebook";
import type { EndgameView } from "./types.gen";
import { playName, words } from "./words";
import "./puzzle.css";

export function Puzzle({ view: { hands, plays }, isOpen, hint, sent }: PuzzleProps<EndgameView>) {
  const t = words();
  const [own = [], theirs = []] = hands;
  const [last, reply] = [0, 1].map((seat) => plays.slice(-2).find((turn) => turn.seat === seat));
  const book = useMemo(() => {
    const made = readBack(plays, (cards, toBeat) => judge(cards, toBeat, false)).pop();
    return rulebook(own, made?.seat === 1 ? made.play : null, false);
  }, [plays]);
  const laid = sent ? { seat: 0, cards: sent.split(" ").slice(1) } : last;
  const held = own.filter((card) => !sent?.split(" ").includes(card));
  const choice = useChoice(book, held);
  const hinted = take(own, tally([...(hint?.split(" ")[1] ?? "")]));
  return (
    <Cloth onTap={choice.lower}>
      <section class="endgame-rival" aria-label={t.rival}>
        <Fan cards={sortByRank(theirs)} />
      </section>
      <div class="endgame-trick">
        {!sent && <Turn turn={reply} />}
        {!isOpen && <Turn turn={laid} />}
        {hint && <p class="plate">{hint === "pass" ? t.hintPass : t.hintMarked}</p>}
      </div>
      {isOpen && (
        <PlayControls book={book} choice={choice} deadline={0} nameOf={playName} reasons={t.refusals} />
      )}
      <Hand cards={held} choice={choice} fresh={hinted} dealing={false} />
    </Cloth>
  );
}

function Turn({ turn }: { turn: Played | undefined }) {
  if (!turn) return null;
  return turn.cards.length > 0 ? <Pile cards={turn.cards} /> : <Saying text={shedding().brush.pass} />;
}
