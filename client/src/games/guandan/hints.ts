/** 提示: the plays that a hand holds, with those that spoil it least first. */
import { beats, blast, fill, height, type Play, SHAPES, wildOf } from "./plays";
import { cardsIn, type Spot, type Stack } from "./stacks";

export interface Hint {
  play: Play;
  spots: Spot[];
}

const looseFirst = (stacks: readonly Stack[]): Spot[] =>
  [false, true].flatMap((grouped) =>
    stacks.flatMap((stack) => (stack.grouped === grouped ? stack.spots : [])),
  );

/** Where a play's cards may come from: a group that the player has made, or else the whole hand. */
const sources = (stacks: readonly Stack[], whole: Spot[], { size }: Play): Spot[][] => [
  ...stacks.flatMap(({ spots, grouped }) => (grouped && spots.length === size ? [spots] : [])),
  whole,
];

/** 同花顺: each that the hand holds, with those that need the fewest wild cards first, and then the highest. */
export function flushes(stacks: readonly Stack[], level: string): Spot[][] {
  const whole = looseFirst(stacks);
  const found = new Map<string, [number, Spot[]]>();
  SHAPES.forEach((play, order) => {
    if (play.kind !== "flush") return;
    const spots = sources(stacks, whole, play)
      .map((from) => fill(play, from, level, ({ card }) => card))
      .find(Boolean);
    if (!spots) return;
    const wilds = cardsIn(spots).filter((card) => card === wildOf(level)).length;
    // Cards that make two flushes, with a wild one at either end, are shown once.
    found.set(cardsIn(spots).sort().join(), [
      20 * wilds - height(play, level) + order / SHAPES.length,
      spots,
    ]);
  });
  return [...found.values()].sort((a, b) => a[0] - b[0]).map(([, spots]) => spots);
}

export function hints(stacks: readonly Stack[], toBeat: Play | null, level: string): Hint[] {
  const whole = looseFirst(stacks);
  const harm = ({ play, spots }: Hint) => {
    const broken = stacks.filter((stack) => {
      const taken = stack.spots.filter((spot) => spots.includes(spot)).length;
      return taken > 0 && taken < stack.spots.length;
    });
    const breakage = broken.reduce((sum, stack) => sum + (stack.spots.length >= 4 ? 400 : 50), 0);
    const wilds = cardsIn(spots).filter((card) => card === wildOf(level)).length;
    const bomb = blast(play) && 200 + 20 * blast(play);
    const carried = play.kind === "full_house" ? height({ ...play, top: spots[4]?.card[0] ?? "" }, level) : 0;
    return breakage + 120 * wilds + bomb + height(play, level) + carried / 2 - (toBeat ? 0 : play.size);
  };
  const best = new Map<string, [number, Hint]>();
  for (const play of SHAPES.filter((form) => beats(form, toBeat, level))) {
    for (const from of sources(stacks, whole, play)) {
      const spots = fill(play, from, level, ({ card }) => card);
      if (!spots) continue;
      const [name, cost] = [play.kind + play.top + play.size, harm({ play, spots })];
      if (cost < (best.get(name)?.[0] ?? Infinity)) best.set(name, [cost, { play, spots }]);
    }
  }
  return [...best.values()].sort((a, b) => a[0] - b[0]).map(([, hint]) => hint);
}
