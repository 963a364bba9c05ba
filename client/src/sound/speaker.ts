/** The page's audio context. Browsers open it only in a tap or a key, so the synthesiser is fetched then. */
import type { Band } from "./band";
import type { Effect } from "./effects";
import { effectsOn, musicOn } from "./switches";
import { hush, wakeVoice } from "./voice";

const Context: typeof AudioContext | undefined =
  window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;

let context: AudioContext | undefined;
let band: Band | undefined;
let fetching = false;

const wanted = () => !document.hidden && (musicOn.value || effectsOn.value);
const doWithout = () => {};

export function sound(effect: Effect): void {
  // A suspended context would keep the sounds, and let them all out at once.
  if (!effectsOn.value || !wanted() || context?.state !== "running") return;
  // Not in the task of the tap, which has the screen to change.
  setTimeout(() => band?.play(effect));
}

export function followSound(): void {
  // Every gesture, because an iPhone takes the permission back when it locks or rings.
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hush();
    adjust();
  });
  musicOn.subscribe(adjust);
  effectsOn.subscribe(adjust);
}

function unlock(): void {
  wakeVoice();
  if (!Context || !wanted()) return;
  try {
    context ??= new Context();
  } catch {
    return;
  }
  adjust();
  if (!fetching) void fetchBand(context);
}

async function fetchBand(context: AudioContext): Promise<void> {
  fetching = true;
  try {
    const { assemble, rehearse } = await import("./band");
    await rehearse(context);
    band = assemble(context);
    adjust();
  } catch {
    fetching = false;
  }
}

function adjust(): void {
  if (!context) return;
  if (!wanted()) context.suspend().catch(doWithout);
  else if (context.state !== "running") context.resume().catch(doWithout);
  band?.music(wanted() && musicOn.value);
}
