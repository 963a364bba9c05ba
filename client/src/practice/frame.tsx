import type { ComponentChildren } from "preact";
import { useBack } from "../browser/back";
import { Dialog } from "../ink/dialog";
import type { Denial } from "../rewards/types.gen";
import { Heading } from "../table/heading";
import { groundOf, Surface } from "../table/surface";
import { practise } from "./opened";
import { explain, words } from "./words";
import "../table/table.css";

export const leave = (): void => practise("hall");

interface FrameProps {
  game: string;
  /** Along the top. */
  tools?: ComponentChildren;
  onLeave?(): void;
  children: ComponentChildren;
}

/** A game's own ground, with the way out. */
export function Frame({ game, tools, onLeave = leave, children }: FrameProps) {
  useBack(onLeave);
  return (
    <main class={`${groundOf(game)} table for-points practice`} data-game={game}>
      <Surface game={game} arena="known" forPoints />
      <Heading game={game} onLeave={onLeave}>
        {tools}
      </Heading>
      {children}
    </main>
  );
}

export function Denied({ denial }: { denial: Denial }) {
  return (
    <main class="screen dark">
      <Dialog title={words().brush.practice} onClose={leave}>
        <p>{explain(denial)}</p>
      </Dialog>
    </main>
  );
}
