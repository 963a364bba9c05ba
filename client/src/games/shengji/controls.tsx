import { useShortcuts } from "../../browser/shortcuts";
import { Swash } from "../../ink/button";
import { toast } from "../../ink/toast";
import { act, actAside } from "../../net/hall";
import { TurnClock } from "../../table/clock";
import { TurnButtons } from "../shedding/turn-buttons";
import { words as shedding } from "../shedding/words";
import type { Holding } from "./holding";
import { isJoker, isOneSuit, NO_TRUMP, points } from "./order";
import { faultOf, kindOf } from "./trick";
import { TrumpSign } from "./trump-sign";
import type { ShengjiView } from "./types.gen";
import { DEALT_EACH, KITTY, namedBy, openBids, orderOf } from "./view";
import { words } from "./words";

const CHOICES = ["s", "h", "c", "d", NO_TRUMP] as const;

/** A button for each suit, which stays in its place and lights up. There is a clock only for a seat that is asked. */
export function BidControls({ view, deadline }: { view: ShengjiView; deadline: number | undefined }) {
  const t = words();
  const isAsked = deadline !== undefined;
  const open = openBids(view);
  const choices = CHOICES.map((suit) => {
    const bids = open.filter(([card = ""]) => namedBy(card) === suit);
    // In the deal a twin is kept back, to reinforce with. The last call may be the last word.
    const cards = bids[view.dealt < DEALT_EACH ? 0 : bids.length - 1];
    const counts = (card: string) => (isJoker(card) || card[0] === view.level ? NO_TRUMP : card[1]) === suit;
    const bid = () => (cards ? (isAsked ? act : actAside)(`bid ${cards.join(" ")}`) : toast(t.cannotBid));
    return { suit, cards, bid, length: view.hand.filter(counts).length };
  });
  const longest = Math.max(...choices.map(({ cards, length }) => (cards ? length : -1)));
  const pass = () => act("pass");
  const keys: Record<string, (() => void) | undefined> = { p: isAsked ? pass : undefined };
  for (const [at, { bid }] of choices.entries()) keys[at + 1] = bid;
  useShortcuts(keys);
  return (
    <div class="controls suit-bids">
      {choices.map(({ suit, cards, bid, length }, at) => (
        <button
          key={suit}
          type="button"
          class={cards ? "suit-bid lit" : "suit-bid"}
          aria-label={t.bid(t.suits[suit])}
          aria-disabled={!cards}
          aria-keyshortcuts={String(at + 1)}
          data-preferred={cards && length === longest ? 2 : undefined}
          onClick={bid}
        >
          <TrumpSign trump={suit} />
          <small>{t.held(length)}</small>
        </button>
      ))}
      <span class="last-call">
        {isAsked && <TurnClock deadline={deadline} />}
        {isAsked && (
          <Swash tone="grey" preferred={open.length === 0} shortcut="P" label={t.brush.pass} onPress={pass} />
        )}
      </span>
    </div>
  );
}

interface TurnProps {
  view: ShengjiView;
  holding: Holding;
  deadline: number;
}

export function BuryControls({ holding: { cards, hint }, deadline }: TurnProps) {
  const t = words();
  const isReady = cards.length === KITTY;
  const bury = () => (isReady ? act(`bury ${cards.join(" ")}`) : toast(t.buryEight));
  useShortcuts({ " ": cards.length > 0 ? bury : undefined, h: hint });
  return (
    <div class="controls">
      <TurnClock deadline={deadline} />
      <Swash preferred={!isReady} shortcut="H" label={shedding().brush.hint} onPress={hint} />
      <Swash
        tone="red"
        unlit={!isReady}
        preferred={isReady}
        shortcut="Space"
        label={t.brush.bury}
        onPress={bury}
      />
      <span class="burial-count" role="status">
        <b>{`${cards.length}/${KITTY}`}</b>
        {t.points(points(cards))}
      </span>
    </div>
  );
}

export function PlayControls({ view, holding: { cards, lead, hint }, deadline }: TurnProps) {
  const t = words();
  const order = orderOf(view);
  const objection = (): string | undefined => {
    if (cards.length === 0) return shedding().chooseCards;
    if (!lead) return isOneSuit(order, cards) ? undefined : t.refusals.mixed_suits;
    const fault = faultOf(lead, view.hand, cards);
    return fault === "wrong_count" ? t.needs(lead.size) : fault ? t.refusals[fault] : undefined;
  };
  const why = objection();
  const play = () => (why ? toast(why) : act(`play ${cards.join(" ")}`));
  useShortcuts({ " ": cards.length > 0 ? play : undefined, h: hint });
  const name = why ? undefined : lead ? "" : t.brush.kinds[kindOf(order, cards)];
  return (
    <TurnButtons
      deadline={deadline}
      stuck={false}
      playName={name}
      onPass={undefined}
      onHint={hint}
      onPlay={play}
    />
  );
}
