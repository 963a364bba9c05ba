/** Any two hands: the hall says who wins, and plays the other side as well as it can be played. */
import { useState } from "preact/hooks";
import { preference } from "../../browser/preference";
import { Swash } from "../../ink/button";
import { CardFace, cardName, Fan } from "../../ink/card";
import { toast } from "../../ink/toast";
import { askSlowly } from "../../practice/asking";
import { Frame } from "../../practice/frame";
import { Attempting } from "../../practice/puzzle";
import type { Attempt } from "../../practice/types.gen";
import { explain } from "../../practice/words";
import { catalogue } from "../../text/language";
import { PLAIN_DECK, sortByRank } from "../cards";
import { LETTERS } from "./wilds";
import "./puzzle.css";

const MOST_CARDS = 20;
const DECK = [...PLAIN_DECK, "B", "R"];

const words = catalogue(
  {
    brush: { solve: "求解", remove: "退一张", clear: "清空" },
    hands: ["你先出", "对手"],
    needsCards: "两边都要有牌",
    wins: "你能赢。按“指点”看怎么出",
    loses: "对手不出错，你就赢不了",
  },
  {
    brush: { solve: "Solve", remove: "Remove", clear: "Clear" },
    hands: ["You lead", "Rival"],
    needsCards: "Both hands need cards",
    wins: "You can win. Advise shows how",
    loses: "The rival wins with best play",
  },
);

const kept = preference<string[][]>("endgame", [[], []]);

export function Study() {
  const t = words();
  const hands = kept.value;
  const [side, setSide] = useState(0);
  const [isSolving, setSolving] = useState(false);
  const change = (cards: string[]) => {
    kept.value = hands.map((hand, at) => (at === side ? cards : hand));
  };
  const own = hands[side] ?? [];
  const free = (rank: string) => DECK.find((card) => card[0] === rank && !hands.flat().includes(card));
  const position = hands.map((hand) => hand.map((card) => card[0]).join("")).join("/");
  const send = async (actions: string[]) => {
    const { body, denial } = await askSlowly<Attempt>("study/doudizhu", { position, actions });
    return denial ? { denial } : { body: { attempt: body, prize: {} } };
  };
  const solve = async () => {
    if (hands.some((hand) => hand.length === 0)) return toast(t.needsCards);
    const { denial } = await send([]);
    if (denial) toast(explain(denial));
    else setSolving(true);
  };
  if (isSolving)
    return (
      <Attempting
        game="doudizhu"
        caption={({ attempt }) => (attempt.hint ? t.wins : t.loses)}
        send={send}
        onLeave={() => setSolving(false)}
      />
    );
  return (
    <Frame game="doudizhu">
      <div class="setting-up">
        {[1, 0].map((at) => (
          <button
            key={at}
            type="button"
            class="set-hand plate"
            aria-pressed={at === side}
            onClick={() => setSide(at)}
          >
            <b>{t.hands[at]}</b>
            {hands[at]?.[0] && <Fan cards={sortByRank(hands[at])} />}
          </button>
        ))}
        <div class="rank-pad">
          {[...LETTERS].map((rank) => {
            const card = own.length < MOST_CARDS ? free(rank) : undefined;
            const face = DECK.find((one) => one[0] === rank) ?? "";
            return (
              <button
                key={rank}
                type="button"
                data-rank={rank}
                aria-label={cardName(face)}
                aria-disabled={!card}
                onClick={() => card && change([...own, card])}
              >
                <CardFace card={face} />
              </button>
            );
          })}
        </div>
        <div class="choices">
          <Swash tone="grey" label={t.brush.clear} onPress={() => change([])} />
          <Swash label={t.brush.remove} onPress={() => change(own.slice(0, -1))} />
          <Swash tone="red" label={t.brush.solve} onPress={solve} />
        </div>
      </div>
    </Frame>
  );
}
