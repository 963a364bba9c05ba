/** The page's audio context. Browsers open it only in a tap or a key, so the synthesiser is fetched then. */
import { signal } from "@preact/signals";
import type { Band } from "./band";
import type { Caller } from "./caller";
import type { Effect } from "./effects";
import { effectsOn, musicOn, voiceOn } from "./switches";

const Context: typeof AudioContext | undefined =
  window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;

let context: AudioContext | undefined;
let band: Band | undefined;
let fetching = false;

/** Only while voices are wanted and can be heard, so that otherwise no clip is fetched. */
export const caller = signal<Caller | undefined>(undefined);

const wanted = () => !document.hidden && (musicOn.value || effectsOn.value || voiceOn.value);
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
  document.addEventListener("visibilitychange", adjust);
  for (const on of [musicOn, effectsOn, voiceOn]) on.subscribe(adjust);
}

function unlock(): void {
  if (!Context || !wanted()) return;
  try {
    context ??= new Context();
    context.onstatechange = followVoices;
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
  followVoices();
}

function followVoices(): void {
  const speaks = wanted() && voiceOn.value && context?.state === "running";
  caller.value = speaks ? band?.caller : undefined;
  if (!speaks) band?.caller.hush();
}
