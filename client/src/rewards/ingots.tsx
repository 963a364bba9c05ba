import { Drawing, type Shape } from "../ink/drawing";
import { grouped } from "../text/numbers";
import { words } from "../text/words";

export const INGOT: Shape[] = [
  ["#b9822a", "M2 11Q16 8 30 11L16 22Z"],
  ["#f6d777", "M9 17C8 4 24 4 23 17Z"],
  ["#e2ac3c", "M1 10Q8 17 16 17T31 10Q30 26 16 26T1 10Z"],
  ["#fff3c4", "M6 17.5Q8 22 13 22.5M12.5 12Q13 10 15 9.5", 1.2],
];

export function Ingots({ amount }: { amount: number }) {
  return (
    <span class="gold ingots">
      <Drawing shapes={INGOT} label={words().ingot} />
      {grouped(amount)}
    </span>
  );
}
