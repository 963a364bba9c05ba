/** The blocks of which a game builds its rules page. */
import type { ComponentChildren } from "preact";
import type { Card } from "../games/cards";
import { Fan } from "../ink/card";

interface SectionProps {
  title: string;
  paragraphs?: readonly string[];
  /** Shown above the paragraphs. */
  children?: ComponentChildren;
}

export function Section({ title, paragraphs = [], children }: SectionProps) {
  return (
    <section>
      <h3>{title}</h3>
      {children}
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}

/** A wrapping row of `Example`s. */
export function Examples({ children }: { children: ComponentChildren }) {
  return <div class="examples">{children}</div>;
}

export function Example({ cards, name, note }: { cards: readonly Card[]; name: string; note?: string }) {
  return (
    <figure>
      <Fan cards={cards} />
      <figcaption>
        <b>{name}</b>
        {note && <span class="note">{note}</span>}
      </figcaption>
    </figure>
  );
}
