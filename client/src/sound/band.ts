/** The synthesiser: effects, music and voices, through one limiter. It is a download of its own. */
import { pause } from "../browser/pause";
import { type Caller, caller } from "./caller";
import { EFFECTS, type Effect } from "./effects";
import { phrase } from "./music";

const LEAD_SECONDS = 0.01;
/** An effect asked for again within this time is heard once. */
const TOGETHER_SECONDS = 0.04;

export interface Band {
  play(effect: Effect): void;
  music(on: boolean): void;
  caller: Caller;
}

export function assemble(context: BaseAudioContext): Band {
  const out = limiter(context);
  const lastPlayed = new Map<Effect, number>();
  let stopMusic: (() => void) | undefined;
  return {
    caller: caller(out),
    play(effect) {
      const at = context.currentTime + LEAD_SECONDS;
      if (at - (lastPlayed.get(effect) ?? -1) < TOGETHER_SECONDS) return;
      lastPlayed.set(effect, at);
      EFFECTS[effect]({ out, at });
    },
    music(on) {
      if (on) stopMusic ??= startMusic(out);
      else {
        stopMusic?.();
        stopMusic = undefined;
      }
    },
  };
}

/** Plays these to nobody, each in a task, so that the first hand does not have to build their instruments. */
export async function rehearse(context: BaseAudioContext): Promise<void> {
  const out = context.createGain();
  for (const effect of ["pick", "card", "chips", "turn", "deal"] as const) {
    await pause();
    EFFECTS[effect]({ out, at: context.currentTime });
  }
}

function limiter(context: BaseAudioContext): AudioNode {
  const node = context.createDynamicsCompressor();
  const volume = context.createGain();
  node.threshold.value = -9;
  node.knee.value = 6;
  node.ratio.value = 20;
  node.attack.value = 0.001;
  volume.gain.value = 0.8;
  node.connect(volume);
  volume.connect(context.destination);
  return node;
}

/** Gives the function that stops it, and with it the notes already scheduled. */
function startMusic(out: AudioNode): () => void {
  const { context } = out;
  const strings = context.createGain();
  const fader = context.createGain();
  const valley = context.createDelay();
  const echo = context.createGain();
  valley.delayTime.value = 0.31;
  echo.gain.value = 0.22;
  strings.connect(fader);
  strings.connect(valley);
  valley.connect(echo);
  echo.connect(fader);
  fader.connect(out);
  let due = 0;
  // By the context's clock, which stands still while it is suspended, so phrases never pile up.
  const carryOn = () => {
    const at = context.currentTime + 0.2;
    if (at >= due) due = at + phrase({ out: strings, at });
  };
  const timer = setInterval(carryOn, 1000);
  carryOn();
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.03);
    setTimeout(() => fader.disconnect(), 300);
  };
}
