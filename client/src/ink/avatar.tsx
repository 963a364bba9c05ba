import type { Facing } from "./art/people/dress";
import { whoIs } from "./art/people/names";
import { Picture } from "./picture";

/** A figure's head in a gold ring. With no figure, the ring is an empty seat. */
export function Avatar({ figure }: { figure?: number }) {
  return <span class="avatar">{figure !== undefined && <Picture of={["portrait", whoIs(figure)]} />}</span>;
}

/** A figure from the waist up. */
export function Bust({ figure, facing }: { figure: number; facing: Facing }) {
  return <Picture kind="bust" of={["bust", whoIs(figure), facing]} />;
}
