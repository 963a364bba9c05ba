/** 何切. Once a tile is chosen, each good discard is shown with the tiles that would help after it. */
import { useEffect, useState } from "preact/hooks";
import { act } from "../../net/hall";
import type { PuzzleProps } from "../../practice/parts";
import { catalogue } from "../../text/language";
import { Rack, type Racked } from "../mahjong/rack";
import { Tiles } from "../mahjong/tile";
import type { DiscardsView } from "./types.gen";
import "./puzzle.css";

const MOST_SHOWN = 3;

const words = catalogue(
  {
    hand: "你的手牌",
    ask: "打哪一张，进张最多？点两下打出。",
    discard: "打",
    useful: (count: number, lacking: number) =>
      lacking === 1 ? `听 ${count} 张` : `${lacking - 1} 向听，进 ${count} 张`,
  },
  {
    hand: "Your tiles",
    ask: "Which discard leaves the most useful tiles? Tap it twice.",
    discard: "Discard",
    useful: (count, lacking) => `${lacking === 1 ? "Ready" : `${lacking - 1} from ready`}: ${count} tiles`,
  },
);

export function Puzzle({ view: { hand, chosen, discards }, isOpen, hint }: PuzzleProps<DiscardsView>) {
  const t = words();
  const [raised, raise] = useState("");
  useEffect(() => raise(""), [chosen]);
  const discard = ({ tile }: Racked) => isOpen && act(`discard ${tile}`);
  const tiles = hand.map((tile, at) => ({
    tile,
    key: `${at}`,
    raised: chosen ? at === hand.indexOf(chosen) : raised === `${at}`,
    look: hint === `discard ${tile}` ? "fresh" : "",
  }));
  const shown = discards.filter(({ tile }, place) => place < MOST_SHOWN || tile === chosen);
  return (
    <div class="discard-puzzle">
      <div class="weighing plate">
        {!chosen && <p>{t.ask}</p>}
        {shown.map(({ tile, lacking, useful, count }) => (
          <p key={tile} class={tile === chosen ? "own-choice" : ""}>
            <span>
              {t.discard} <Tiles tiles={[tile]} /> <b>{t.useful(count, lacking)}</b>
            </span>
            <Tiles tiles={useful} />
          </p>
        ))}
      </div>
      <Rack
        tiles={tiles}
        label={t.hand}
        onTap={(one) => (one.key === raised ? discard(one) : raise(one.key))}
        onDrag={discard}
      />
    </div>
  );
}
