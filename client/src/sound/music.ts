/** An endless guqin piece: short pentatonic phrases that wander and come to rest, with long silences. */
import { after, type Onset, pitch, pluck, tone } from "./instruments";

const BEAT_SECONDS = 0.62;
const LOWEST = 6;
const HIGHEST = 14;
/** 宫, 徵 and 羽, where a phrase may end. */
const RESTING = [8, 9, 10, 13];

const oneOf = (choices: number[]): number => choices[Math.floor(Math.random() * choices.length)] ?? 0;

/** Composed backwards from its last note, so that it always arrives by small steps. */
function melody(): number[] {
  let step = oneOf(RESTING);
  const steps = [step];
  for (let more = oneOf([2, 3, 4, 5, 6]); more > 0; more--) {
    const move = oneOf([-2, -1, -1, 1, 1, 2]);
    step += step + move < LOWEST || step + move > HIGHEST ? -move : move;
    steps.unshift(step);
  }
  return steps;
}

/** Schedules one phrase, and gives the seconds until the next. */
export function phrase(onset: Onset): number {
  const steps = melody();
  const inHarmonics = Math.random() < 0.2;
  let beats = 0;
  steps.forEach((step, index) => {
    const now = after(onset, beats * BEAT_SECONDS + Math.random() * 0.04);
    const last = index === steps.length - 1;
    const slides = Math.random() < 0.35;
    const level = 0.07 + Math.random() * 0.04;
    if (inHarmonics) tone(now, [pitch(step + 5), pitch(step + 5)], level * 0.7, 3.5);
    else if (slides) pluck(now, step + oneOf([-1, -1, 1]), level, 6, step);
    else pluck(now, step, level, 5);
    if (last) pluck(now, step - 5, 0.07, 7);
    beats += slides ? oneOf([2, 3]) : oneOf([0.5, 1, 1, 2]);
  });
  return (beats + oneOf([5, 7, 10])) * BEAT_SECONDS;
}
