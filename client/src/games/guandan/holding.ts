import { useMemo, useState } from "preact/hooks";
import { sound } from "../../sound/speaker";
import type { Card } from "../cards";
import { flushes, hints } from "./hints";
import { readings } from "./plays";
import { arranged, cardsIn, type Spot, stacksOf } from "./stacks";
import type { GuandanView } from "./types.gen";
import { dueAt, toBeat } from "./view";

export type Holding = ReturnType<typeof useHolding>;

/** The player's hand as they have laid it out, and the cards that they have chosen. */
export function useHolding(view: GuandanView) {
  const { hand, level } = view;
  const held = hand.join();
  const [groups, setGroups] = useState<Card[][]>([]);
  // Keys mean other cards once the hand has changed.
  const [choice, setChoice] = useState({ held, keys: [] as string[], hint: -1 });
  const stacks = useMemo(() => stacksOf(hand, groups, level), [held, groups]);
  const keys = choice.held === held ? choice.keys : [];
  const isChosen = ({ key }: Spot) => keys.includes(key);
  const chosen = stacks.flatMap(({ spots }) => spots.filter(isChosen));
  const standing = toBeat(view);
  const offers = useMemo(() => hints(stacks, standing, level), [stacks, JSON.stringify(standing)]);
  const straightFlushes = useMemo(() => flushes(stacks, level), [stacks]);
  const choose = (spots: Spot[], hint = -1) => {
    if (spots.length + chosen.length > 0) sound("pick");
    setChoice({ held, keys: spots.map(({ key }) => key), hint });
  };
  const groupsLeft = () =>
    stacks.flatMap(({ spots, grouped }) => (grouped ? [cardsIn(spots.filter((one) => !isChosen(one)))] : []));
  const regroup = (next: Card[][]) => {
    sound("pick");
    setGroups(next.filter((group) => group.length > 1));
    setChoice({ held, keys: [], hint: -1 });
  };
  const isGroupChosen = stacks.some(
    ({ spots, grouped }) => grouped && chosen.length > 0 && chosen.every((spot) => spots.includes(spot)),
  );
  const isArranged = stacks.some(({ grouped }) => grouped);

  function sweep(spots: Spot[]): void {
    const lowering = spots.every(isChosen);
    const rest = chosen.filter((spot) => !spots.includes(spot));
    choose(lowering ? rest : [...rest, ...spots]);
  }

  /** The first tap takes a whole stack, or as much of it as the play to beat needs. Later taps take one card. */
  function tap(spot: Spot) {
    const stack = stacks.find(({ spots }) => spots.includes(spot));
    if (dueAt(view, view.gifts.length)) return choose(isChosen(spot) ? [] : [spot]);
    if (!stack || chosen.length > 0) return sweep([spot]);
    const needed = standing && !stack.grouped && stack.spots.length < 4 ? standing.size : Infinity;
    const others = stack.spots.filter((other) => other !== spot).reverse();
    return choose([spot, ...others].slice(0, needed));
  }

  return {
    stacks,
    cards: cardsIn(chosen),
    isChosen,
    isArranged,
    isGroupChosen,
    stuck: standing !== null && offers.length === 0,
    hinted: keys.length > 0 && choice.hint >= 0,
    tap,
    sweep,
    lower: () => choose([]),
    chooseCard: (card?: Card) =>
      choose(stacks.flatMap(({ spots }) => spots).filter(({ key }) => key === `${card}1`)),
    hint() {
      const next = (keys.length > 0 ? choice.hint + 1 : 0) % offers.length;
      choose(offers[next]?.spots ?? [], next);
    },
    flushCount: straightFlushes.length,
    /** Raises the first straight flush, or the one after that which is raised. */
    nextFlush() {
      const raised = straightFlushes.findIndex(
        (spots) => spots.length === chosen.length && spots.every(isChosen),
      );
      choose(straightFlushes[(raised + 1) % straightFlushes.length] ?? []);
    },
    arrange: () => regroup(isArranged ? [] : arranged(hand, level)),
    group() {
      const cards = readings(cardsIn(chosen), level)[0]?.cards ?? cardsIn(chosen);
      regroup(isGroupChosen ? groupsLeft() : [...groupsLeft(), cards]);
    },
    /** The chosen cards are leaving, so a twin in another group stays where it is. */
    release: () => setGroups(groupsLeft().filter((group) => group.length > 1)),
  };
}
