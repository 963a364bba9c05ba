/** Plays the clips that tools/voices makes. A pack is one game's clips, or the quick phrases', in one voice. */
import index from "./clips/index.gen.json";
import type { Voice } from "./figures";

/** Where each line's MP3 starts and ends in its pack. */
const SPANS: Record<string, Record<Voice, Record<string, number[]>>> = index;
const URLS = import.meta.glob<string>("./clips/*.mp3", { query: "?url", import: "default", eager: true });
const LEAD_SECONDS = 0.02;

export interface Call {
  /** The words, or their place in the pack. */
  line: string | number;
  voice: Voice;
}

export interface Caller {
  fetch(pack: string, voice: Voice): void;
  /** One after another, in place of any of the pack's calls that have not begun: a quick table must not leave them behind. */
  say(pack: string, calls: Call[]): void;
  hush(): void;
}

interface Booking {
  pack: string;
  source: AudioBufferSourceNode;
  from: number;
  until: number;
}

export function caller(out: AudioNode): Caller {
  const { context } = out;
  const files = new Map<string, Promise<ArrayBuffer>>();
  const queues = new Map<string, Promise<void>>();
  let booked: Booking[] = [];
  let hushes = 0;

  function file(pack: string, voice: Voice): Promise<ArrayBuffer> {
    const url = URLS[`./clips/${pack}-${voice}.mp3`] ?? "";
    const bytes = files.get(url) ?? download(url);
    files.set(url, bytes);
    bytes.catch(() => files.delete(url));
    return bytes;
  }

  async function clip(pack: string, { line, voice }: Call): Promise<AudioBuffer[]> {
    const spans = SPANS[pack]?.[voice] ?? {};
    const span = typeof line === "number" ? Object.values(spans)[line] : spans[line];
    if (!span) return [];
    const bytes = (await file(pack, voice)).slice(span[0], span[1]);
    // Safari 14 has only the callbacks.
    return [await new Promise<AudioBuffer>((done, fail) => context.decodeAudioData(bytes, done, fail))];
  }

  function cancel(which: (booking: Booking) => boolean): void {
    for (const { source } of booked.filter(which)) source.disconnect();
    booked = booked.filter((one) => !which(one) && one.until > context.currentTime);
  }

  function book(pack: string, clips: AudioBuffer[]): void {
    const now = context.currentTime;
    if (clips.length > 0) cancel((one) => one.pack === pack && one.from > now);
    for (const buffer of clips) {
      const from = Math.max(now + LEAD_SECONDS, ...booked.map((one) => (one.pack === pack ? one.until : 0)));
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.connect(out);
      source.start(from);
      booked.push({ pack, source, from, until: from + buffer.duration });
    }
  }

  return {
    fetch: (pack, voice) => void (SPANS[pack] && file(pack, voice)),
    say(pack, calls) {
      const asked = hushes;
      const decoded = Promise.all(calls.map((call) => clip(pack, call).catch(() => [])));
      const turn = Promise.all([decoded, queues.get(pack)]).then(([clips]) => {
        if (asked === hushes) book(pack, clips.flat());
      });
      queues.set(pack, turn);
    },
    hush() {
      hushes++;
      cancel(() => true);
    },
  };
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}
