import { FIGURES } from "./figures";

/** A figure in an ink ring. With no figure, the ring is an empty seat. */
export function Avatar({ figure }: { figure?: number }) {
  const shapes = figure === undefined ? [] : (FIGURES[figure % FIGURES.length] ?? []);
  return (
    <span class="avatar ring">
      <svg viewBox="2 1 60 60" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
        {shapes.map(([colour, d, line]) =>
          line ? (
            <path d={d} fill="none" stroke={colour} stroke-width={line} />
          ) : (
            <path d={d} fill={colour} />
          ),
        )}
      </svg>
    </span>
  );
}
