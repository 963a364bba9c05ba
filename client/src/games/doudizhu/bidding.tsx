import { Swash } from "../../ink/button";
import { act } from "../../net/hall";
import { TurnClock } from "../../table/clock";
import type { DoudizhuView } from "./types.gen";
import { bidWords, type Word } from "./view";
import { words } from "./words";

/** A pass is 不叫 until someone has called, and 不抢 after. */
export function bidName(word: Word, earlier: DoudizhuView["bids"]): string {
  const { brush } = words();
  if (word !== "pass") return brush.bids[word];
  return earlier.some((bid) => bid.word === "call") ? brush.noGrab : brush.noCall;
}

export function BidControls({ view, deadline }: { view: DoudizhuView; deadline: number }) {
  const offers = bidWords(view).filter((word) => word !== "pass");
  return (
    <div class="controls">
      <Swash tone="grey" preferred label={bidName("pass", view.bids)} onPress={() => act("pass")} />
      <TurnClock deadline={deadline} />
      {offers.map((word, index) => (
        <Swash
          key={word}
          tone={index === offers.length - 1 ? "red" : "ink"}
          label={bidName(word, view.bids)}
          onPress={() => act(word)}
        />
      ))}
    </div>
  );
}

export function DoubleControls({ deadline }: { deadline: number }) {
  const { brush } = words();
  return (
    <div class="controls">
      <Swash tone="grey" preferred label={brush.noDouble} onPress={() => act("pass")} />
      <TurnClock deadline={deadline} />
      <Swash tone="red" label={brush.double} onPress={() => act("double")} />
    </div>
  );
}
