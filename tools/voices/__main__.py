"""Makes a clip for each line of lines.json that has none, and lists those that are misheard."""

import argparse
import json
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import lameenc
import numpy as np
import soundfile

from tools.voices import packs, pinyin
from tools.voices.listener import Listener
from tools.voices.speaker import RATE, Samples, Speaker, Take, Voice

LINES, HEARD = (Path(__file__).with_name(name) for name in ("lines.json", "heard.json"))
VOICES = {"man": Voice("zm_yunxi", 112, 215), "woman": Voice("zf_xiaoxiao", 180, 335)}
KILOBITS = 32
_LEAD_IN = "我来出牌，"
DRAWN = [
    Take(speed, lead_in, ending, draws_tones=True)
    for speed, lead_in, ending in (
        (1.0, "", "."),
        (1.1, "", "!"),
        (0.9, "", ""),
        (0.9, _LEAD_IN, "."),
        (0.85, "", "."),
        (1.15, "", ","),
    )
]
NATURAL = [Take(speed, "", ending, draws_tones=False) for speed, ending in ((1.0, "."), (0.9, "!"))]
SENTENCE = 6  # syllables, from which the model's own tones are good


class Recording(NamedTuple):
    """The least is the best."""

    wrong: int
    doubt: float
    clip: bytes
    heard: str


def encode(samples: Samples) -> bytes:
    """Cut to the speech, and as loud as any other clip."""
    loud = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max())
    speech = samples[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 25]
    gain = min(0.14 / np.sqrt(np.mean(speech**2)), 0.9 / np.abs(speech).max())
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    return bytes(encoder.encode((speech * gain * 32767).astype("<i2").tobytes()) + encoder.flush())


def takes_of(line: str) -> list[Take]:
    return NATURAL + DRAWN if len(pinyin.syllables(line)) >= SENTENCE else DRAWN + NATURAL


def judge(listener: Listener, line: str, clip: bytes) -> Recording:
    heard, doubt = listener.hear(soundfile.read(BytesIO(clip), dtype="float32")[0], line)
    return Recording(pinyin.differences(line, heard), doubt, clip, heard)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voices", description=__doc__)
    parser.add_argument("styles", type=Path, help="the `voices` folder of the npm package kokoro-js")
    parser.add_argument("--again", action="store_true", help="also try more takes of the misheard clips")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    lines, heard, clips = json.loads(LINES.read_bytes()), json.loads(HEARD.read_bytes()), packs.read()
    wanted = list(
        dict.fromkeys((voice, line) for pack in lines.values() for line in pack for voice in VOICES)
    )
    speaker, listener = Speaker(options.styles, options.threads), Listener(options.threads)

    def save() -> None:
        packs.write(lines, list(VOICES), clips)
        kept = {
            name: {line: heard[name].get(line) for voice, line in wanted if voice == name} for name in VOICES
        }
        HEARD.write_text(json.dumps(kept, ensure_ascii=False, indent=2) + "\n", "utf-8")

    def misheard() -> list[tuple[str, str]]:
        return [key for key in wanted if key in clips and pinyin.differences(key[1], heard[key[0]][key[1]])]

    due: dict[tuple[str, str], list[Recording]] = {key: [] for key in wanted if key not in clips}
    if options.again:
        due |= {key: [judge(listener, key[1], clips[key])] for key in misheard()}
    while due:
        (voice, line), tried = min(due.items(), key=lambda item: len(item[1]))
        take, *later = takes_of(line)[len(tried) :]
        tried.append(judge(listener, line, encode(speaker.say(line, VOICES[voice], take))))
        print(voice, line, len(tried), tried[-1].heard, flush=True)
        wrong, _, clips[voice, line], heard[voice][line] = min(tried)
        save()
        if not (wrong and later):
            del due[voice, line]
    save()
    for voice, line in misheard():
        print(f"{voice}: {line} is heard as {heard[voice][line]}")
    print(f"{len(misheard())} of {len(wanted)} clips are misheard.")


if __name__ == "__main__":
    main()
