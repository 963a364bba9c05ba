/** Path data in a 32 by 32 box: filled and outlined, or with a width only a line. */
export type Shape = readonly [colour: string, d: string, line?: number];

/** A small picture, as large as the text around it. Without a label it is only decoration. */
export function Drawing({ shapes, label }: { shapes: readonly Shape[]; label?: string }) {
  return (
    <svg class="drawing" viewBox="0 0 32 32" role="img" aria-label={label} aria-hidden={!label}>
      {shapes.map(([colour, d, line]) => (
        <path
          d={d}
          fill={line ? "none" : colour}
          stroke={line ? colour : "#4a3210"}
          stroke-width={line ?? 0.9}
        />
      ))}
    </svg>
  );
}
