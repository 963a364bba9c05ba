import { prefersStill } from "../browser/stillness";
import { summary } from "../rewards/summary";
import { Particles } from "./particles";
import "./festivity.css";

/** The effect that a winner has rented, over their own result. */
export function Festivity() {
  const effect = summary.value?.effect;
  if (!effect || prefersStill()) return null;
  return (
    <div class={`festivity of-${effect}`}>
      <Particles count={effect === "fireworks" ? 9 : 30} />
    </div>
  );
}
