/** Between 0 and 1. The square breaks up the rows that even strides would make. */
const strewn = (index: number) => (index * index * 0.377 + index * 0.21) % 1;

/** Each has an `--x` and a `--y` between 0 and 1, for the style sheet to scatter them by. */
export function Particles({ count }: { count: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} style={{ "--x": (index + 0.5) / count, "--y": strewn(index) }} />
      ))}
    </>
  );
}
