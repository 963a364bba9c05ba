/** The few voices that every sound is made of. They only schedule nodes, so the audio thread does the work. */
import { channels } from "./channels";

/** Where a sound goes, and the context's time at which it starts. */
export interface Onset {
  out: AudioNode;
  at: number;
}

type Glide = readonly [fromHz: number, toHz: number];

const SILENT = 0.0001;
const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST_STRING_HZ = 65.41;
/** A silk string plucked near its end: the strength of each harmonic. */
const SILK = [0, 1, 0.75, 0.5, 0.42, 0.2, 0.16, 0.05, 0.08, 0.04, 0.03];

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();
const silks = new WeakMap<BaseAudioContext, PeriodicWave>();

export const after = ({ out, at }: Onset, seconds: number): Onset => ({ out, at: at + seconds });

/** A step of the scale 宫商角徵羽, counted up from the guqin's lowest string. */
export const pitch = (step: number): number =>
  LOWEST_STRING_HZ * 2 ** (Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0) / 12);

const sines = channels((volume) => {
  const source = volume.context.createOscillator();
  source.connect(volume);
  source.start();
  return source;
});

const bands = channels((volume) => {
  const source = volume.context.createBufferSource();
  const band = volume.context.createBiquadFilter();
  source.buffer = noise(volume.context);
  source.loop = true;
  band.type = "bandpass";
  source.connect(band);
  band.connect(volume);
  source.start(0, Math.random() * 0.4);
  return band;
});

const strings = channels((volume) => {
  const string = volume.context.createOscillator();
  const damper = volume.context.createBiquadFilter();
  string.setPeriodicWave(silk(volume.context));
  string.connect(damper);
  damper.connect(volume);
  string.start();
  return { string, damper };
});

function envelope({ gain }: GainNode, at: number, level: number, seconds: number, attack: number): void {
  gain.setValueAtTime(0, at);
  gain.linearRampToValueAtTime(level, at + attack);
  gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  gain.setValueAtTime(0, at + seconds);
}

function glide(frequency: AudioParam, [from, to]: Glide, at: number, seconds: number): void {
  frequency.setValueAtTime(from, at);
  frequency.exponentialRampToValueAtTime(to, at + seconds);
}

export function tone({ out, at }: Onset, hz: Glide, level: number, seconds: number): void {
  const { nodes: sine, volume } = sines(out, at + seconds);
  glide(sine.frequency, hz, at, seconds / 2);
  envelope(volume, at, level, seconds, 0.003);
}

/** Struck metal, whose partials are out of tune with one another. */
export function bell(onset: Onset, hz: number, level: number, seconds: number): void {
  [1, 1.51, 2.76].forEach((ratio, index) => {
    tone(onset, [hz * ratio, hz * ratio], level / (index + 1), seconds / (1 + index / 2));
  });
}

function noise(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

/** A band of noise: paper, wind or a blade. */
export function rustle({ out, at }: Onset, hz: Glide, level: number, seconds: number, attack = 0.004): void {
  const { nodes: band, volume } = bands(out, at + seconds);
  glide(band.frequency, hz, at, seconds);
  envelope(volume, at, level, seconds, attack);
}

function silk(context: BaseAudioContext): PeriodicWave {
  const wave =
    silks.get(context) ?? context.createPeriodicWave(new Float32Array(SILK.length), new Float32Array(SILK));
  silks.set(context, wave);
  return wave;
}

/** A plucked string, whose high harmonics die first. The finger may then slide to another step, and waver. */
export function pluck(
  { out, at }: Onset,
  step: number,
  level: number,
  seconds: number,
  slideTo?: number,
): void {
  const { nodes, volume } = strings(out, at + seconds);
  const { string, damper } = nodes;
  const hz = pitch(step);
  string.frequency.setValueAtTime(hz, at);
  if (slideTo !== undefined) {
    const end = pitch(slideTo);
    glide(string.frequency, [hz, end], at + 0.3, 0.25);
    for (let swing = 1; swing <= 6; swing++) {
      string.frequency.linearRampToValueAtTime(
        end * (1 + (-1) ** swing * (0.014 / swing)),
        at + 0.55 + swing * 0.13,
      );
    }
  }
  glide(damper.frequency, [hz * 11, hz * 2.5], at, seconds / 3);
  envelope(volume, at, level, seconds, 0.005);
}
