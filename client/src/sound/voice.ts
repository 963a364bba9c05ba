/** Calls plays aloud. Only a voice on the device will do: a remote one sends the words to another host. */
import { signal } from "@preact/signals";
import { voiceOn } from "./switches";

const PITCHES = [1, 1.25, 0.8, 1.12, 0.9];
const MANDARIN = /^(cmn|zh(?![-_](hk|mo|yue)))\b/i;

const speech: SpeechSynthesis | undefined = window.speechSynthesis;
let awake = false;

export const caller = signal<SpeechSynthesisVoice | undefined>(undefined);

function findCaller(): void {
  const local = (speech?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && MANDARIN.test(lang.replace(/_/g, "-")),
  );
  caller.value = local.find(({ lang }) => /CN/i.test(lang)) ?? local[0];
}

/** Call it in a gesture. An iPhone speaks later only if it has once spoken in one. */
export function wakeVoice(): void {
  if (!speech || awake) return;
  speech.onvoiceschanged = findCaller;
  findCaller();
  awake = caller.value !== undefined && voiceOn.value;
  say("");
}

/** Each seat has a pitch of its own. */
export function say(text: string, seat = 0): void {
  const voice = caller.value;
  if (!speech || !voice || !voiceOn.value || document.hidden) return;
  // A quick table must not leave the voice behind.
  if (speech.pending) speech.cancel();
  const pitch = PITCHES[seat % PITCHES.length];
  speech.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, pitch, rate: 1.15 }),
  );
}

export function hush(): void {
  speech?.cancel();
}

voiceOn.subscribe((on) => on || hush());
