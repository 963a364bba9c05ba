import { sign } from "../net/sign";
import { hallLettering, hallName } from "../text/words";

/** The name runs down the lobby's edge, in so many rem: on a short phone the first door begins there. */
const NAME_REM = 8.3;
const LARGEST_REM = 1.8;

export function HallSign() {
  const { name = "", emblem, welcome } = sign.value;
  const length = [...name].reduce((sum, letter) => sum + (letter < "\u2e80" ? 0.6 : 1), emblem ? 1.2 : 0);
  return (
    <>
      <h1
        class={`hall-name ${hallLettering()}`}
        style={name && { fontSize: `${Math.min(LARGEST_REM, NAME_REM / length)}rem` }}
      >
        {hallName()}
        {emblem && <span class="seal own-name">{emblem}</span>}
      </h1>
      {welcome && <p class="hall-welcome plate">{welcome}</p>}
    </>
  );
}
