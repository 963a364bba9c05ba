import type { ComponentChildren } from "preact";
import { Avatar } from "../ink/avatar";
import type { Answer } from "../net/ask";
import { rankName } from "./rank-names";
import { explain, words } from "./words";

interface SlipProps {
  label: string;
  onPress(): void;
  pressed?: boolean;
  /** How strongly it draws a remote's focus. */
  preferred?: number;
  children?: ComponentChildren;
}

export function Slip({ label, onPress, pressed, preferred, children }: SlipProps) {
  return (
    <button
      type="button"
      class="people-slip"
      aria-pressed={pressed}
      data-preferred={preferred}
      onClick={onPress}
    >
      {label}
      {children}
    </button>
  );
}

export function RankSeal({ rank }: { rank: number }) {
  return <span class="seal brush">{rankName(rank)}</span>;
}

export function Face({
  name,
  avatar,
  children,
}: {
  name: string;
  avatar: number;
  children?: ComponentChildren;
}) {
  return (
    <>
      <Avatar figure={avatar} />
      <span class="people-grow">
        <b>{name}</b> {children}
      </span>
    </>
  );
}

export function Failure({ answer }: { answer: Answer<unknown> | null }) {
  return answer?.denial ? <p>{explain(answer.denial)}</p> : null;
}

export const seasonName = (season: string): string => words().season(season.slice(0, 4), season.slice(5));
