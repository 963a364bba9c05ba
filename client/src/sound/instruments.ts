/** The few voices that every sound is made of. They only schedule nodes, so the audio thread does the work. */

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

function envelope({ out, at }: Onset, level: number, seconds: number, attack: number): AudioNode {
  const node = out.context.createGain();
  node.gain.value = 0;
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  node.connect(out);
  return node;
}

function glide(frequency: AudioParam, [from, to]: Glide, at: number, seconds: number): void {
  frequency.setValueAtTime(from, at);
  frequency.exponentialRampToValueAtTime(to, at + seconds);
}

export function tone(onset: Onset, hz: Glide, level: number, seconds: number): void {
  const source = onset.out.context.createOscillator();
  glide(source.frequency, hz, onset.at, seconds / 2);
  source.connect(envelope(onset, level, seconds, 0.003));
  source.start(onset.at);
  source.stop(onset.at + seconds);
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
export function rustle(onset: Onset, hz: Glide, level: number, seconds: number, attack = 0.004): void {
  const { context } = onset.out;
  const source = context.createBufferSource();
  const band = context.createBiquadFilter();
  source.buffer = noise(context);
  source.loop = true;
  band.type = "bandpass";
  glide(band.frequency, hz, onset.at, seconds);
  source.connect(band);
  band.connect(envelope(onset, level, seconds, attack));
  source.start(onset.at, Math.random() * 0.4);
  source.stop(onset.at + seconds);
}

function silk(context: BaseAudioContext): PeriodicWave {
  const wave =
    silks.get(context) ?? context.createPeriodicWave(new Float32Array(SILK.length), new Float32Array(SILK));
  silks.set(context, wave);
  return wave;
}

/** A plucked string, whose high harmonics die first. The finger may then slide to another step, and waver. */
export function pluck(onset: Onset, step: number, level: number, seconds: number, slideTo?: number): void {
  const { out, at } = onset;
  const string = out.context.createOscillator();
  const damper = out.context.createBiquadFilter();
  const hz = pitch(step);
  string.setPeriodicWave(silk(out.context));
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
  string.connect(damper);
  damper.connect(envelope(onset, level, seconds, 0.005));
  string.start(at);
  string.stop(at + seconds);
}
