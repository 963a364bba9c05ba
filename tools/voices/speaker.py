"""Speaks a line with Kokoro. It says a short line nearly flat, so the tones can be drawn for it."""

import json
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions
from scipy.ndimage import uniform_filter1d

from tools.voices import pinyin

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
_FRAME = 300  # samples
Samples: TypeAlias = NDArray[np.float32]

# Inside the model: the pitch of each frame, and the length of each token in pairs of frames.
_PITCH, _LENGTHS = "/encoder/Reshape_output_0", "/encoder/Gather_output_0"
# On Chao's scale, from 1 at the bottom of the voice to 5 at the top.
_TONES = {"1": (4.6, 4.7, 4.7), "2": (2.6, 2.5, 3.5, 4.8), "3": (2.2, 1.2, 1.0), "4": (5.2, 4.8, 3.2, 1.6)}
_LAST_THIRD = (2.3, 1.2, 0.8, 1.0, 2.2)
_NEUTRAL_AFTER = {"1": (3.2, 2.4), "2": (3.6, 2.8), "3": (3.0, 3.6), "4": (1.9, 1.4), "5": (2.0, 1.6)}
_CONSONANTS = "ptkmnfsxlʂʐɻɕʦʨꭧʰ"


class Voice(NamedTuple):
    name: str
    low_hz: int
    high_hz: int


class Take(NamedTuple):
    speed: float
    lead_in: str  # said first and cut off, since the model was taught on sentences
    ending: str
    draws_tones: bool


class _Rhyme(NamedTuple):
    """The part of a syllable that carries its tone, by its first and last tokens."""

    tone: str
    first: int
    last: int


class Speaker:
    def __init__(self, styles: Path, threads: int) -> None:
        self._styles = styles
        self._tokens = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"][
            "vocab"
        ]
        model, options = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx")), SessionOptions()
        options.intra_op_num_threads = threads
        model.graph.value_info.extend(
            [
                onnx.helper.make_tensor_value_info(_PITCH, onnx.TensorProto.FLOAT, [1, None]),
                onnx.helper.make_tensor_value_info(_LENGTHS, onnx.TensorProto.INT64, [None]),
            ]
        )
        cut, inputs = onnx.utils.Extractor(model).extract_model, ["input_ids", "style", "speed"]
        self._planner, self._singer = (
            InferenceSession(part.SerializeToString(), options)
            for part in (
                cut(inputs, [_PITCH, _LENGTHS]),
                cut([*inputs, _PITCH], [model.graph.output[0].name]),
            )
        )

    def say(self, line: str, voice: Voice, take: Take) -> Samples:
        phonemes, rhymes = _spell(take.lead_in + line.rstrip("。！"))
        tokens = [self._tokens[one] for one in phonemes + take.ending]
        styles = np.fromfile(self._styles / f"{voice.name}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {"input_ids": [[0, *tokens, 0]], "style": styles[len(tokens)], "speed": [take.speed]}
        [pitch], lengths = self._planner.run(None, inputs)
        starts = 2 * np.cumsum(lengths)
        if take.draws_tones:
            pitch = _drawn(pitch, starts, rhymes[len(pinyin.syllables(take.lead_in)) :], voice)
        samples: Samples = self._singer.run(None, {**inputs, _PITCH: [pitch]})[0].ravel()
        if not take.lead_in:
            return samples
        pause = len(_spell(take.lead_in)[0])
        frames = np.abs(samples).reshape(-1, _FRAME).max(axis=1)
        first, last = starts[pause - 2], starts[pause + 1]
        return samples[(first + int(uniform_filter1d(frames, 3)[first:last].argmin())) * _FRAME :]


def _spell(line: str) -> tuple[str, list[_Rhyme]]:
    phonemes, rhymes = "", []
    for word in pinyin.words(line):
        if isinstance(word, str):
            phonemes = phonemes.rstrip() + ZHG2P.map_punctuation(word)
        else:
            for syllable in word:
                sounds = ZHG2P.py2ipa(syllable).replace("\u032f", "")
                # As vowels, because the model swallows these glides after a consonant, and says 对 as 第.
                sounds = sounds[0] + sounds[1:].replace("w", "u").replace("ɥ", "y")
                phonemes += sounds
                first = len(phonemes) - len(sounds.lstrip(_CONSONANTS))
                rhymes.append(_Rhyme(syllable[-1], first, len(phonemes) - 1))
        phonemes += " "
    return phonemes.rstrip(), rhymes


def _drawn(pitch: Samples, starts: NDArray[np.int64], rhymes: list[_Rhyme], voice: Voice) -> Samples:
    """The voiced frames, at the textbook's pitches. The sound runs about a token ahead of `starts`."""
    voiced = pitch > 0.7 * voice.low_hz
    frames: list[float] = []
    levels: list[float] = []
    for index, (_, first, last) in enumerate(rhymes):
        start, end = starts[first - 1] if first else starts[0] - 4, starts[last]
        if index == len(rhymes) - 1:
            end = max(end, min(np.flatnonzero(voiced)[-1] - 3, end + 14))
        shape = _shape([rhyme.tone for rhyme in rhymes], index)
        frames.extend(np.linspace(start + 1, end - 1, len(shape)))
        levels.extend(
            level - 0.8 * index / max(len(rhymes), 4) for level in shape
        )  # a voice sinks as it goes
    curve = uniform_filter1d(np.interp(np.arange(len(pitch)), np.maximum.accumulate(frames), levels), 3)
    hertz = voice.low_hz * (voice.high_hz / voice.low_hz) ** ((curve - 1) / 4)
    return np.where(voiced, hertz, pitch).astype(np.float32)


def _shape(tones: list[str], index: int) -> tuple[float, ...]:
    tone, following = tones[index], tones[index + 1 : index + 2]
    if tone == "5":
        return _NEUTRAL_AFTER[tones[index - 1]]
    if tone == "3" and not following:
        return _LAST_THIRD
    return _TONES["2" if tone == "3" and following == ["3"] else tone]
