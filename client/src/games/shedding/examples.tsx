import { Example, Examples } from "../../table/rules";
import type { Card } from "../cards";

interface PlayExamplesProps<Kind extends string> {
  /** Ranks alone, for each kind of play. */
  examples: Record<Kind, string>;
  names: Record<NoInfer<Kind>, string>;
  notes: Partial<Record<Kind, string>>;
}

/** The plays of a game, pictured for its rules page. */
export function PlayExamples<Kind extends string>({ examples, names, notes }: PlayExamplesProps<Kind>) {
  return (
    <Examples>
      {(Object.keys(examples) as Kind[]).map((kind) => (
        <Example key={kind} cards={pictured(examples[kind])} name={names[kind]} note={notes[kind]} />
      ))}
    </Examples>
  );
}

/** Cards for ranks, in mixed suits. It starts from ♠2 and ♥A, which every game has in its deck. */
export function pictured(ranks: string): Card[] {
  return [...ranks].map((rank, place) => {
    const copy = place - ranks.indexOf(rank);
    const start = rank === "2" ? 0 : rank === "A" ? 1 : ranks.indexOf(rank);
    return "BR".includes(rank) ? rank : rank + "shcd".charAt((start + copy) % 4);
  });
}
