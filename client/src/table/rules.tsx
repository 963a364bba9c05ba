import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Card } from "../games/cards";
import { gameOf } from "../games/registry";
import { Fan } from "../ink/card";
import { Dialog } from "../ink/dialog";
import { catalogue } from "../text/language";
import { words } from "../text/words";
import "./rules.css";

const BRUSH_RULES = "规则";
const titleOf = catalogue(
  (name: string) => `${name}${BRUSH_RULES}`,
  (name: string) => `Rules of ${name}`,
);

/** A game's rules page, which is fetched when it is first opened. */
export function RulesSheet({ game, onClose }: { game: string; onClose(): void }) {
  const entry = gameOf(game);
  const [loaded, setLoaded] = useState<{ Rules: ComponentType } | "failed" | null>(null);
  useEffect(() => void entry?.loadRules().then(setLoaded, () => setLoaded("failed")), [entry]);
  return (
    <Dialog title={titleOf()(entry?.words().brush.name ?? "")} onClose={onClose} reading>
      <article class="rules">
        {loaded === "failed" ? <p>{words().notLoaded}</p> : loaded && <loaded.Rules />}
      </article>
    </Dialog>
  );
}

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
